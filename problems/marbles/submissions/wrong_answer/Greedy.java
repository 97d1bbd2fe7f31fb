import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.StringTokenizer;

/** Wrong: has both players take as many marbles as they can. */
public final class Greedy {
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
        int left = marbles;
        int moves = 0;
        for (int i = amounts.length - 1; i >= 0; i--) {
            moves += left / amounts[i];
            left %= amounts[i];
        }
        return moves % 2 == 1;
    }
}
