import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.StringTokenizer;

/**
 * Wins by leaving piles whose exclusive or, the nim-sum, is zero.
 *
 * <p>The empty table has nim-sum zero, and every move from a nim-sum of zero makes it nonzero. From a nonzero nim-sum
 * s, a pile p that has the highest bit of s can shrink to p xor s, which makes it zero again. So the player to move
 * loses exactly when the nim-sum is zero, and then no pile can shrink in that way.
 */
public final class NimSum {
    public static void main(String[] args) throws IOException {
        StringTokenizer tokens = new StringTokenizer(new String(System.in.readAllBytes(), StandardCharsets.US_ASCII));
        StringBuilder out = new StringBuilder();
        int tests = Integer.parseInt(tokens.nextToken());
        for (int test = 0; test < tests; test++) {
            long[] piles = new long[Integer.parseInt(tokens.nextToken())];
            for (int i = 0; i < piles.length; i++) {
                piles[i] = Long.parseLong(tokens.nextToken());
            }
            appendAnswer(piles, out);
        }
        System.out.print(out);
    }

    private static void appendAnswer(long[] piles, StringBuilder out) {
        long nimSum = 0;
        for (long pile : piles) {
            nimSum ^= pile;
        }
        for (int i = 0; i < piles.length; i++) {
            long remaining = piles[i] ^ nimSum;
            if (remaining < piles[i]) {
                out.append("WIN ")
                        .append(i + 1)
                        .append(' ')
                        .append(piles[i] - remaining)
                        .append('\n');
                return;
            }
        }
        out.append("LOSE\n");
    }
}
