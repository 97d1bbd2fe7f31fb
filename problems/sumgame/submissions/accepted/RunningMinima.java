import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.StringTokenizer;

/**
 * Dynamic programming over the stretches of the row, in O(n^2) time and O(n) memory.
 *
 * <p>The best total for the player to move is the sum of the stretch, minus the least best total that can be left to
 * the opponent. What can be left is a shorter stretch with the same left end, one with the same right end, or nothing.
 * Keeping a running minimum for each end finds that least value in constant time.
 */
public final class RunningMinima {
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
        int n = amounts.length;
        // For each right end, the least best total among the shorter rows with that end. The empty row gives 0.
        long[] leastWithRightEnd = new long[n];
        long best = 0;
        long sum = 0;
        for (int left = n - 1; left >= 0; left--) {
            long leastWithLeftEnd = 0;
            sum = 0;
            for (int right = left; right < n; right++) {
                sum += amounts[right];
                best = sum - Math.min(leastWithLeftEnd, leastWithRightEnd[right]);
                leastWithLeftEnd = Math.min(leastWithLeftEnd, best);
                leastWithRightEnd[right] = Math.min(leastWithRightEnd[right], best);
            }
        }
        // The last stretch was the whole row, and the second player gets the rest of its sum.
        return best - (sum - best);
    }
}
