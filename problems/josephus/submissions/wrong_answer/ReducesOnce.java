import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.StringTokenizer;

/** Wrong: drops whole laps from K once, at the start, although a lap gets shorter with every player who leaves. */
public final class ReducesOnce {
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
        int step = (k - 1) % n + 1;
        long position = 0;
        for (int size = 1; size <= n; size++) {
            position = (position + step) % size;
        }
        return position + 1;
    }
}
