import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.StringTokenizer;

/** Wrong: only ever takes from the left end. */
public final class LeftEndOnly {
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
        long[] leadFrom = new long[n + 1];
        for (int start = n - 1; start >= 0; start--) {
            leadFrom[start] = Long.MIN_VALUE;
            long taken = 0;
            for (int next = start + 1; next <= n; next++) {
                taken += amounts[next - 1];
                leadFrom[start] = Math.max(leadFrom[start], taken - leadFrom[next]);
            }
        }
        return leadFrom[0];
    }
}
