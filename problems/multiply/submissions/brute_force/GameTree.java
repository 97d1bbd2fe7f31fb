import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.StringTokenizer;

/**
 * Tries every factor and every reply, and remembers nothing, which takes far too long for a large limit. A product is
 * at most 9 * 10^18, so it fits in a long.
 */
public final class GameTree {
    public static void main(String[] args) throws IOException {
        StringTokenizer tokens = new StringTokenizer(new String(System.in.readAllBytes(), StandardCharsets.US_ASCII));
        StringBuilder out = new StringBuilder();
        int tests = Integer.parseInt(tokens.nextToken());
        for (int test = 0; test < tests; test++) {
            long limit = Long.parseLong(tokens.nextToken());
            out.append(aliceWins(limit) ? "ALICE\n" : "BOB\n");
        }
        System.out.print(out);
    }

    private static boolean aliceWins(long limit) {
        return moverWins(1, limit);
    }

    private static boolean moverWins(long product, long limit) {
        for (int factor = 9; factor >= 2; factor--) {
            if (product * factor > limit || !moverWins(product * factor, limit)) {
                return true;
            }
        }
        return false;
    }
}
