import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.StringTokenizer;

/**
 * Searches the game tree, trying every move from each end and remembering the stretches that it has settled. That takes
 * O(n^3): enough for the small part, too slow for the large one.
 */
public final class EveryMove {
    public static void main(String[] args) throws IOException {
        StringTokenizer tokens = new StringTokenizer(new String(System.in.readAllBytes(), StandardCharsets.US_ASCII));
        StringBuilder out = new StringBuilder();
        int tests = Integer.parseInt(tokens.nextToken());
        for (int test = 0; test < tests; test++) {
            int[] amounts = new int[Integer.parseInt(tokens.nextToken())];
            for (int i = 0; i < amounts.length; i++) {
                amounts[i] = Integer.parseInt(tokens.nextToken());
            }
            out.append(lead(amounts)).append('\n');
        }
        System.out.print(out);
    }

    private static long lead(int[] amounts) {
        return search(amounts, 0, amounts.length, new Long[amounts.length][amounts.length + 1]);
    }

    /** The lead of the player to move on the slips from start up to, but not including, end. */
    private static long search(int[] amounts, int start, int end, Long[][] known) {
        if (start == end) {
            return 0;
        }
        if (known[start][end] == null) {
            long best = Long.MIN_VALUE;
            long fromLeft = 0;
            long fromRight = 0;
            for (int count = 1; count <= end - start; count++) {
                fromLeft += amounts[start + count - 1];
                fromRight += amounts[end - count];
                best = Math.max(best, fromLeft - search(amounts, start + count, end, known));
                best = Math.max(best, fromRight - search(amounts, start, end - count, known));
            }
            known[start][end] = best;
        }
        return known[start][end];
    }
}
