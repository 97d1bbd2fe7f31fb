import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.StringTokenizer;

/**
 * Wrong: assumes that the outcomes repeat after the smallest amount plus the largest. That holds for consecutive
 * amounts and for 2, 3 and 5, but not in general.
 */
public final class SmallestPlusLargest {
    public static void main(String[] args) throws IOException {
        StringTokenizer tokens = new StringTokenizer(new String(System.in.readAllBytes(), StandardCharsets.US_ASCII));
        StringBuilder out = new StringBuilder();
        int tests = Integer.parseInt(tokens.nextToken());
        for (int test = 0; test < tests; test++) {
            int marbles = Integer.parseInt(tokens.nextToken());
            int[] amounts = new int[Integer.parseInt(tokens.nextToken())];
            for (int i = 0; i < amounts.length; i++) {
                amounts[i] = Integer.parseInt(tokens.nextToken());
            }
            out.append(moverWins(marbles, amounts) ? "FIRST\n" : "SECOND\n");
        }
        System.out.print(out);
    }

    private static boolean moverWins(int marbles, int[] amounts) {
        int smallest = amounts[0];
        int largest = amounts[amounts.length - 1];
        return marbles % (smallest + largest) >= smallest;
    }
}
