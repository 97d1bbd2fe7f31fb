import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.StringTokenizer;

/** Wrong: looks for the digit 1 or 2 itself as the opening move, although 4 and 7, or 5 and 8, do just as well. */
public final class ExactRemainder {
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
        int multiples = 0;
        int sum = 0;
        for (int i = 0; i < digits.length(); i++) {
            int digit = digits.charAt(i) - '0';
            if (digit % 3 == 0) {
                multiples++;
            }
            sum += digit;
        }
        if (sum % 3 == 0) {
            return multiples % 2 == 1;
        }
        return digits.indexOf('0' + sum % 3) >= 0 && multiples % 2 == 0;
    }
}
