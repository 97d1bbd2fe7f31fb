import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.StringTokenizer;

/**
 * Wrong: never considers the empty jar, just like a table that allows a move only when its amount is strictly less than
 * the count.
 */
public final class NeverEmptiesJar {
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
        for (int count = 1; count <= marbles; count++) {
            lost <<= 1;
            if ((lost & moves) == 0) {
                lost |= 1;
            }
        }
        return (lost & 1) == 0;
    }
}
