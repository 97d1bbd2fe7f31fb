import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.StringTokenizer;

/** Works from the bottom row up, and replaces each score with that of the best run from its gate. */
public final class Main {
    private static StringTokenizer tokens;

    public static void main(String[] args) throws IOException {
        tokens = new StringTokenizer(new String(System.in.readAllBytes(), StandardCharsets.US_ASCII));
        StringBuilder out = new StringBuilder();
        for (int tests = nextInt(); tests > 0; tests--) {
            int[][] best = new int[nextInt()][];
            for (int row = 0; row < best.length; row++) {
                best[row] = new int[row + 1];
                for (int gate = 0; gate <= row; gate++) {
                    best[row][gate] = nextInt();
                }
            }
            for (int row = best.length - 2; row >= 0; row--) {
                for (int gate = 0; gate <= row; gate++) {
                    best[row][gate] += Math.max(best[row + 1][gate], best[row + 1][gate + 1]);
                }
            }
            out.append(best[0][0]).append('\n');
        }
        System.out.print(out);
    }

    private static int nextInt() {
        return Integer.parseInt(tokens.nextToken());
    }
}
