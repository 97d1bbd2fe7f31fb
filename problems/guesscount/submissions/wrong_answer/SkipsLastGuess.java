import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.StringTokenizer;

/**
 * Wrong: counts only the guesses that narrow the range down to one number, and not the guess that names it. This is the
 * reasoning behind "6 guesses for 1..100".
 */
public final class SkipsLastGuess {
    public static void main(String[] args) throws IOException {
        StringTokenizer tokens = new StringTokenizer(new String(System.in.readAllBytes(), StandardCharsets.US_ASCII));
        StringBuilder out = new StringBuilder();
        int tests = Integer.parseInt(tokens.nextToken());
        for (int test = 0; test < tests; test++) {
            long low = Long.parseLong(tokens.nextToken());
            long high = Long.parseLong(tokens.nextToken());
            int allowed = Integer.parseInt(tokens.nextToken());
            int needed = guessesNeeded(high - low + 1);
            out.append(needed <= allowed ? "YES " : "NO ").append(needed).append('\n');
        }
        System.out.print(out);
    }

    private static int guessesNeeded(long count) {
        int guesses = 0;
        for (long left = count; left > 1; left /= 2) {
            guesses++;
        }
        return guesses;
    }
}
