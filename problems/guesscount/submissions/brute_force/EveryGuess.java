import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;

/**
 * Tries every first guess against the worse reply, for each size of range in turn. It does not assume that halving is
 * best, and takes O(N^2) for N numbers: too slow for both parts.
 */
public final class EveryGuess {
    /** The guesses needed, by size of range. An empty range needs none. */
    private static final List<Integer> NEEDED = new ArrayList<>(List.of(0));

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
        while (NEEDED.size() <= count) {
            int size = NEEDED.size();
            int best = Integer.MAX_VALUE;
            for (int guess = 1; guess <= size; guess++) {
                int worseReply = Math.max(NEEDED.get(guess - 1), NEEDED.get(size - guess));
                best = Math.min(best, 1 + worseReply);
            }
            NEEDED.add(best);
        }
        return NEEDED.get((int) count);
    }
}
