import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.PriorityQueue;
import java.util.StringTokenizer;

/** Always joins the two lightest heaps, which a priority queue finds. */
public final class Main {
    private static StringTokenizer tokens;

    public static void main(String[] args) throws IOException {
        tokens = new StringTokenizer(new String(System.in.readAllBytes(), StandardCharsets.US_ASCII));
        StringBuilder out = new StringBuilder();
        for (int tests = nextInt(); tests > 0; tests--) {
            PriorityQueue<Long> heaps = new PriorityQueue<>();
            for (int n = nextInt(); n > 0; n--) {
                heaps.add((long) nextInt());
            }
            long cost = 0;
            while (heaps.size() > 1) {
                long joined = heaps.remove() + heaps.remove();
                cost += joined;
                heaps.add(joined);
            }
            out.append(cost).append('\n');
        }
        System.out.print(out);
    }

    private static int nextInt() {
        return Integer.parseInt(tokens.nextToken());
    }
}
