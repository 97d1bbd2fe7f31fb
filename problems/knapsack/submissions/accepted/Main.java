import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.StringTokenizer;

/** Keeps the best earnings for every size of basket, and adds the pots one at a time, in O(nc). */
public final class Main {
    private static StringTokenizer tokens;

    public static void main(String[] args) throws IOException {
        tokens = new StringTokenizer(new String(System.in.readAllBytes(), StandardCharsets.US_ASCII));
        StringBuilder out = new StringBuilder();
        for (int tests = nextInt(); tests > 0; tests--) {
            int pots = nextInt();
            int capacity = nextInt();
            long[] best = new long[capacity + 1];
            for (int pot = 0; pot < pots; pot++) {
                int weight = nextInt();
                int value = nextInt();
                // Downwards, so that best[room - weight] is still without this pot.
                for (int room = capacity; room >= weight; room--) {
                    best[room] = Math.max(best[room], best[room - weight] + value);
                }
            }
            out.append(best[capacity]).append('\n');
        }
        System.out.print(out);
    }

    private static int nextInt() {
        return Integer.parseInt(tokens.nextToken());
    }
}
