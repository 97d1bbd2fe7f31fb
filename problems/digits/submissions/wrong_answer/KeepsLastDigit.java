import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.StringTokenizer;

/** Wrong: does not let a move empty the board, although an empty board sums to 0. */
public final class KeepsLastDigit {
    public static void main(String[] args) throws IOException {
        StringTokenizer tokens = new StringTokenizer(new String(System.in.readAllBytes(), StandardCharsets.US_ASCII));
        StringBuilder out = new StringBuilder();
        int tests = Integer.parseInt(tokens.nextToken());
        for (int test = 0; test < tests; test++) {
            out.append(moverWins(tokens.nextToken()) ? "FIRST\n" : "SECOND\n");
        }
        System.out.print(out);
    }

    private static boolean moverWins(String digits) {
        int[] withRemainder = new int[3];
        int sum = 0;
        for (int i = 0; i < digits.length(); i++) {
            int digit = digits.charAt(i) - '0';
            withRemainder[digit % 3]++;
            sum += digit;
        }
        int moves = withRemainder[0];
        if (sum % 3 != 0) {
            moves = withRemainder[sum % 3] > 0 ? moves + 1 : 0;
        }
        return Math.min(moves, digits.length() - 1) % 2 == 1;
    }
}
