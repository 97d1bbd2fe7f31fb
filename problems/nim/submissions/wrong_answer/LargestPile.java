import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.StringTokenizer;

/** Wrong: always takes from the largest pile, which need not have the highest bit of the nim-sum. */
public final class LargestPile {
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
        int largest = 0;
        for (int i = 0; i < piles.length; i++) {
            nimSum ^= piles[i];
            if (piles[i] > piles[largest]) {
                largest = i;
            }
        }
        if (nimSum == 0) {
            out.append("LOSE\n");
            return;
        }
        long taken = piles[largest] - (piles[largest] ^ nimSum);
        out.append("WIN ").append(largest + 1).append(' ').append(taken).append('\n');
    }
}
