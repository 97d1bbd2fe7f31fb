import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.StringTokenizer;

/**
 * Plays the game pass by pass on a circular linked list. That takes O(NK): enough for the small part, far too slow for
 * the large one.
 */
public final class CircularList {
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

    private static int winner(int n, int k) {
        Player first = new Player(1);
        Player last = first;
        for (int shirt = 2; shirt <= n; shirt++) {
            last.next = new Player(shirt);
            last = last.next;
        }
        last.next = first;

        // Standing one place behind the ball makes it easy to unlink its holder.
        Player behindBall = last;
        while (behindBall.next != behindBall) {
            for (int pass = 1; pass < k; pass++) {
                behindBall = behindBall.next;
            }
            behindBall.next = behindBall.next.next;
        }
        return behindBall.shirt;
    }

    private static final class Player {
        private final int shirt;
        private Player next;

        private Player(int shirt) {
            this.shirt = shirt;
        }
    }
}
