import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.StringTokenizer;

/** Wrong: keeps the nim-sum in an int. The compound assignment compiles without a cast and drops the high bits. */
public final class NarrowSum {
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
        int nimSum = 0;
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
