import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.StringTokenizer;

/** Tries every move and every reply, and remembers nothing. That takes exponential time: too slow for both parts. */
public final class GameTree {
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
        for (int amount : amounts) {
            if (amount <= marbles && !moverWins(marbles - amount, amounts)) {
                return true;
            }
        }
        return false;
    }
}
