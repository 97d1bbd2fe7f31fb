import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.StringTokenizer;

/** Wrong: takes it for granted that some digit can be removed to make the sum a multiple of 3. */
public final class AssumesOpening {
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
        if (sum % 3 == 0) {
            return withRemainder[0] % 2 == 1;
        }
        return withRemainder[0] % 2 == 0;
    }
}
