import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.StringTokenizer;

/** Takes the jobs in a topological order, and starts each when the last one that it waits for has ended. */
public final class Main {
    private static StringTokenizer tokens;

    public static void main(String[] args) throws IOException {
        tokens = new StringTokenizer(new String(System.in.readAllBytes(), StandardCharsets.US_ASCII));
        StringBuilder out = new StringBuilder();
        for (int tests = nextInt(); tests > 0; tests--) {
            int[] minutes = new int[nextInt()];
            int rules = nextInt();
            List<List<Integer>> later = new ArrayList<>();
            for (int job = 0; job < minutes.length; job++) {
                minutes[job] = nextInt();
                later.add(new ArrayList<>());
            }
            int[] waitsFor = new int[minutes.length];
            for (int rule = 0; rule < rules; rule++) {
                int first = nextInt() - 1;
                int second = nextInt() - 1;
                later.get(first).add(second);
                waitsFor[second]++;
            }
            out.append(earliestEnd(minutes, later, waitsFor)).append('\n');
        }
        System.out.print(out);
    }

    private static long earliestEnd(int[] minutes, List<List<Integer>> later, int[] waitsFor) {
        Deque<Integer> ready = new ArrayDeque<>();
        for (int job = 0; job < minutes.length; job++) {
            if (waitsFor[job] == 0) {
                ready.add(job);
            }
        }
        long[] start = new long[minutes.length];
        long lastEnd = 0;
        while (!ready.isEmpty()) {
            int job = ready.remove();
            long end = start[job] + minutes[job];
            lastEnd = Math.max(lastEnd, end);
            for (int next : later.get(job)) {
                start[next] = Math.max(start[next], end);
                if (--waitsFor[next] == 0) {
                    ready.add(next);
                }
            }
        }
        return lastEnd;
    }

    private static int nextInt() {
        return Integer.parseInt(tokens.nextToken());
    }
}
