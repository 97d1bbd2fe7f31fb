import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.StringTokenizer;

/**
 * Counts the digits by their remainder modulo 3, which fixes the number of moves in the game.
 *
 * <p>Once the sum is a multiple of 3, exactly the digits 3, 6 and 9 can go, one in each move. A sum with another
 * remainder needs an opening move first, which removes a digit with that same remainder; without such a digit the game
 * is over at once. The first player wins when the number of moves is odd.
 */
public final class Remainders {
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
        return withRemainder[sum % 3] > 0 && withRemainder[0] % 2 == 0;
    }
}
