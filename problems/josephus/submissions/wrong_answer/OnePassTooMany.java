import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.StringTokenizer;

/** Wrong: passes the ball K times in each round, instead of K - 1 times. */
public final class OnePassTooMany {
    public static void main(String[] args) throws IOException {
        StringTokenizer tokens = new StringTokenizer(new String(System.in.readAllBytes(), StandardCharsets.US_ASCII));
        StringBuilder out = new StringBuilder();
        int tests = Integer.parseInt(tokens.nextToken());
        for (int test = 0; test < tests; test++) {
            int n = Integer.parseInt(tokens.nextToken());
            int k = Integer.parseInt(tokens.nextToken());
            out.append(winner(n, k)).append('\n');
        }
        System.out.print(out);
    }

    private static long winner(int n, int k) {
        long position = 0;
        for (int size = 1; size <= n; size++) {
            position = (position + k + 1) % size;
        }
        return position + 1;
    }
}
