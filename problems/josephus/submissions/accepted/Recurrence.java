import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.StringTokenizer;

/**
 * Finds the winner in O(N) by undoing the rounds, last one first.
 *
 * <p>Count positions from 0, starting at whoever holds the ball. A round in a circle of some size leaves the same game
 * with one player fewer, in which the ball starts K places further on. So a winner at position w of the smaller game
 * stood at position (w + K) mod size before that round.
 */
public final class Recurrence {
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
        return position + 1;
    }
}
