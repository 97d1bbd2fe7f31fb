import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.StringTokenizer;

/**
 * Settles every number of marbles from 0 upwards: a jar is lost for the player to move exactly when no move leads to a
 * lost jar.
 *
 * <p>A move takes at most 50 marbles, so only the last 50 results matter. They fit in one long, and a single AND tries
 * all the moves at once, which makes a test O(n). The bits for jars below 0 are never set, so a scoop that cannot be
 * filled is never a way to win.
 */
public final class LostPositions {
    public static void main(String[] args) throws IOException {
        StringTokenizer tokens = new StringTokenizer(new String(System.in.readAllBytes(), StandardCharsets.US_ASCII));
        StringBuilder out = new StringBuilder();
        int tests = Integer.parseInt(tokens.nextToken());
        for (int test = 0; test < tests; test++) {
            int marbles = Integer.parseInt(tokens.nextToken());
            int[] amounts = new int[Integer.parseInt(tokens.nextToken())];
            for (int i = 0; i < amounts.length; i++) {
                amounts[i] = Integer.parseInt(tokens.nextToken());
            }
            out.append(moverWins(marbles, amounts) ? "FIRST\n" : "SECOND\n");
        }
        System.out.print(out);
    }

    private static boolean moverWins(int marbles, int[] amounts) {
        long moves = 0;
        for (int amount : amounts) {
            moves |= 1L << amount;
        }
        // Once a count is settled, bit d says whether the jar with d marbles fewer is lost.
        long lost = 0;
        for (int count = 0; count <= marbles; count++) {
            lost <<= 1;
            if ((lost & moves) == 0) {
                lost |= 1;
            }
        }
        return (lost & 1) == 0;
    }
}
