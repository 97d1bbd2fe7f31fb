import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.StringTokenizer;

/**
 * The number of guesses is the number of binary digits in the size of the range.
 *
 * <p>A guess settles one number and splits the rest in two, so one more guess handles twice as many numbers, plus one.
 * Hence g guesses handle 2^g - 1 numbers and no more, and the least g with 2^g - 1 at least N is floor(log2 N) + 1.
 */
public final class BitLength {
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
        return Long.SIZE - Long.numberOfLeadingZeros(count);
    }
}
