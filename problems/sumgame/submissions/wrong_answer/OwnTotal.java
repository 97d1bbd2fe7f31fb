import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.StringTokenizer;

/** Wrong: plays perfectly, but prints the first player's total instead of the difference. */
public final class OwnTotal {
    public static void main(String[] args) throws IOException {
        StringTokenizer tokens = new StringTokenizer(new String(System.in.readAllBytes(), StandardCharsets.US_ASCII));
        StringBuilder out = new StringBuilder();
        int tests = Integer.parseInt(tokens.nextToken());
        for (int test = 0; test < tests; test++) {
            int[] amounts = new int[Integer.parseInt(tokens.nextToken())];
            for (int i = 0; i < amounts.length; i++) {
                amounts[i] = Integer.parseInt(tokens.nextToken());
            }
            out.append(firstTotal(amounts)).append('\n');
        }
        System.out.print(out);
    }

    private static long firstTotal(int[] amounts) {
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
        return best;
    }
}
