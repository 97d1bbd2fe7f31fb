import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.StringTokenizer;

/** Searches breadth first, on the rows laid end to end. */
public final class Main {
    private static StringTokenizer tokens;

    public static void main(String[] args) throws IOException {
        tokens = new StringTokenizer(new String(System.in.readAllBytes(), StandardCharsets.US_ASCII));
        StringBuilder out = new StringBuilder();
        for (int tests = nextInt(); tests > 0; tests--) {
            int height = nextInt();
            int width = nextInt();
            // A hedge after each row and a row of hedge at both ends keep the search on the map.
            StringBuilder map = new StringBuilder("#".repeat(width + 1));
            for (int row = 0; row < height; row++) {
                map.append(tokens.nextToken()).append('#');
            }
            map.append("#".repeat(width + 1));
            out.append(stepsToExit(map.toString(), width + 1)).append('\n');
        }
        System.out.print(out);
    }

    private static int stepsToExit(String map, int rowLength) {
        int[] moves = {-rowLength, rowLength, -1, 1};
        int[] steps = new int[map.length()];
        Arrays.fill(steps, -1);
        int start = map.indexOf('S');
        steps[start] = 0;
        Deque<Integer> queue = new ArrayDeque<>();
        queue.add(start);
        while (!queue.isEmpty()) {
            int square = queue.remove();
            for (int move : moves) {
                int next = square + move;
                if (map.charAt(next) != '#' && steps[next] < 0) {
                    steps[next] = steps[square] + 1;
                    queue.add(next);
                }
            }
        }
        return steps[map.indexOf('E')];
    }

    private static int nextInt() {
        return Integer.parseInt(tokens.nextToken());
    }
}
