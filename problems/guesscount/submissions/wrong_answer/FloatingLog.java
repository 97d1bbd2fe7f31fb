import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.StringTokenizer;

/**
 * Wrong: has the right formula, but computes it with doubles, which cannot tell a huge power of two from the numbers
 * just below it.
 */
public final class FloatingLog {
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
        return (int) (Math.log(count) / Math.log(2)) + 1;
    }
}
