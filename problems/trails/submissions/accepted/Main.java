import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.StringTokenizer;

/** Finds the hut that is farthest from hut 0, and then the hut that is farthest from that one. */
public final class Main {
    private static StringTokenizer tokens;

    public static void main(String[] args) throws IOException {
        tokens = new StringTokenizer(new String(System.in.readAllBytes(), StandardCharsets.US_ASCII));
        StringBuilder out = new StringBuilder();
        for (int tests = nextInt(); tests > 0; tests--) {
            int n = nextInt();
            List<List<Trail>> trails = new ArrayList<>();
            for (int hut = 0; hut < n; hut++) {
                trails.add(new ArrayList<>());
            }
            for (int i = 1; i < n; i++) {
                int u = nextInt();
                int v = nextInt();
                int length = nextInt();
                trails.get(u).add(new Trail(v, length));
                trails.get(v).add(new Trail(u, length));
            }
            int end = longestFrom(0, trails).end();
            out.append(longestFrom(end, trails).length()).append('\n');
        }
        System.out.print(out);
    }

    private static Hike longestFrom(int start, List<List<Trail>> trails) {
        Hike longest = new Hike(start, start, 0);
        Deque<Hike> waiting = new ArrayDeque<>();
        waiting.add(longest);
        while (!waiting.isEmpty()) {
            Hike hike = waiting.remove();
            if (hike.length() > longest.length()) {
                longest = hike;
            }
            for (Trail trail : trails.get(hike.end())) {
                if (trail.to() != hike.beforeEnd()) {
                    waiting.add(new Hike(trail.to(), hike.end(), hike.length() + trail.length()));
                }
            }
        }
        return longest;
    }

    private record Trail(int to, int length) {}

    private record Hike(int end, int beforeEnd, long length) {}

    private static int nextInt() {
        return Integer.parseInt(tokens.nextToken());
    }
}
