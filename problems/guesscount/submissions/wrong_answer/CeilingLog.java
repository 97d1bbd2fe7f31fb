import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.StringTokenizer;

/** Wrong: answers ceil(log2 N), which is one too few exactly when N is a power of two. */
public final class CeilingLog {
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
        while ((1L << guesses) < count) {
            guesses++;
        }
        return guesses;
    }
}
