import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.StringTokenizer;

/** Wrong: reads the limit as a double, whose 53 bits round a huge limit to a neighbour with another winner. */
public final class ReadsDouble {
    public static void main(String[] args) throws IOException {
        StringTokenizer tokens = new StringTokenizer(new String(System.in.readAllBytes(), StandardCharsets.US_ASCII));
        StringBuilder out = new StringBuilder();
        int tests = Integer.parseInt(tokens.nextToken());
        for (int test = 0; test < tests; test++) {
            double limit = Double.parseDouble(tokens.nextToken());
            out.append(aliceWins(limit) ? "ALICE\n" : "BOB\n");
        }
        System.out.print(out);
    }

    private static boolean aliceWins(double limit) {
        long product = 1;
        boolean aliceMovedLast = false;
        while (product <= limit) {
            aliceMovedLast = !aliceMovedLast;
            product *= aliceMovedLast ? 9 : 2;
        }
        return aliceMovedLast;
    }
}
