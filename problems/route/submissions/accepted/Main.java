import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.PriorityQueue;
import java.util.StringTokenizer;

/** Dijkstra's algorithm, run backwards from junction n, so that the route can be printed forwards. */
public final class Main {
    private static StringTokenizer tokens;

    public static void main(String[] args) throws IOException {
        tokens = new StringTokenizer(new String(System.in.readAllBytes(), StandardCharsets.US_ASCII));
        StringBuilder out = new StringBuilder();
        for (int tests = nextInt(); tests > 0; tests--) {
            int n = nextInt();
            List<List<Road>> roadsInto = new ArrayList<>();
            for (int junction = 0; junction <= n; junction++) {
                roadsInto.add(new ArrayList<>());
            }
            for (int m = nextInt(); m > 0; m--) {
                Road road = new Road(nextInt(), nextInt(), nextInt());
                roadsInto.get(road.to()).add(road);
            }
            appendRoute(quickestWays(roadsInto, n)[1], out);
        }
        System.out.print(out);
    }

    /** For each junction, a quickest way to the goal, or null if there is none. */
    private static Way[] quickestWays(List<List<Road>> roadsInto, int goal) {
        Way[] quickest = new Way[roadsInto.size()];
        PriorityQueue<Way> queue = new PriorityQueue<>();
        queue.add(new Way(goal, 0, 1, null));
        while (!queue.isEmpty()) {
            Way way = queue.remove();
            if (quickest[way.start()] == null) {
                quickest[way.start()] = way;
                for (Road road : roadsInto.get(way.start())) {
                    queue.add(new Way(road.from(), way.time() + road.time(), way.junctions() + 1, way));
                }
            }
        }
        return quickest;
    }

    private static void appendRoute(Way route, StringBuilder out) {
        if (route == null) {
            out.append("-1\n");
            return;
        }
        out.append(route.time()).append('\n').append(route.junctions());
        for (Way way = route; way != null; way = way.rest()) {
            out.append(' ').append(way.start());
        }
        out.append('\n');
    }

    private record Road(int from, int to, int time) {}

    private record Way(int start, long time, int junctions, Way rest) implements Comparable<Way> {
        @Override
        public int compareTo(Way other) {
            return Long.compare(time, other.time);
        }
    }

    private static int nextInt() {
        return Integer.parseInt(tokens.nextToken());
    }
}
