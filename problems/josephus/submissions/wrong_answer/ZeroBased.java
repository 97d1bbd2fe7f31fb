import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.StringTokenizer;

/** Wrong: prints the winner's position counted from 0, instead of the number on the shirt. */
public final class ZeroBased {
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
            position = (position + k) % size;
        }
        return position;
    }
}
