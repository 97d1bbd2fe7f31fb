import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.StringTokenizer;

/** Wrong: solves the better-known game in which a move takes exactly one number. */
public final class OneAtATime {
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
        // The lead on the stretch from the current left end to each right end.
        long[] leads = new long[n];
        for (int left = n - 1; left >= 0; left--) {
            leads[left] = amounts[left];
            for (int right = left + 1; right < n; right++) {
                leads[right] = Math.max(amounts[left] - leads[right], amounts[right] - leads[right - 1]);
            }
        }
        return leads[n - 1];
    }
}
