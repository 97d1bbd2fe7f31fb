import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.StringTokenizer;

/** Wrong: lets a player win by reaching the limit, although the product has to exceed it. */
public final class ReachesLimit {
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
        long product = 1;
        boolean aliceMovedLast = false;
        do {
            aliceMovedLast = !aliceMovedLast;
            product *= aliceMovedLast ? 9 : 2;
        } while (product < limit);
        return aliceMovedLast;
    }
}
