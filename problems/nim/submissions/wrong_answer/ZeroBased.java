import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.StringTokenizer;

/** Wrong: prints the array index of the pile, although piles are counted from 1. */
public final class ZeroBased {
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
                        .append(i)
                        .append(' ')
                        .append(piles[i] - remaining)
                        .append('\n');
                return;
            }
        }
        out.append("LOSE\n");
    }
}
