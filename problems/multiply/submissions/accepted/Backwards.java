import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.StringTokenizer;

/**
 * Works backwards from the limit, in bands of p that have the same outcome.
 *
 * <p>The player to move wins from every p above limit / 9, by multiplying by 9. From a smaller p above limit / 18,
 * every move lands in that won band, so p is lost. The lost band spans a factor of 2, so a player who can get above its
 * lower end can also land inside it. The game below it is therefore the same game with the limit divided by 18, and the
 * band that holds p = 1 decides. Only divisions are needed, so nothing overflows.
 */
public final class Backwards {
    public static void main(String[] args) throws IOException {
        StringTokenizer tokens = new StringTokenizer(new String(System.in.readAllBytes(), StandardCharsets.US_ASCII));
        StringBuilder out = new StringBuilder();
        int tests = Integer.parseInt(tokens.nextToken());
        for (int test = 0; test < tests; test++) {
            long limit = Long.parseLong(tokens.nextToken());
            out.append(aliceWins(limit) ? "ALICE\n" : "BOB\n");
        }
        System.out.print(out);
    }

    private static boolean aliceWins(long limit) {
        long bound = limit;
        while (bound >= 18) {
            bound /= 18;
        }
        return bound < 9;
    }
}
