import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.StringTokenizer;

/** Wrong: has both players multiply by 9, even when that hands the game to the other. */
public final class AlwaysNine {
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
        while (product <= limit) {
            aliceMovedLast = !aliceMovedLast;
            product *= 9;
        }
        return aliceMovedLast;
    }
}
