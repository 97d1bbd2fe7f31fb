import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.StringTokenizer;

/** Wrong: counts only the digits 3, 6 and 9, as if the sum always started as a multiple of 3. */
public final class IgnoresOpening {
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
        for (int i = 0; i < digits.length(); i++) {
            if ((digits.charAt(i) - '0') % 3 == 0) {
                multiples++;
            }
        }
        return multiples % 2 == 1;
    }
}
