import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.StringTokenizer;

/** Finds the distance between every beginning of one word and every beginning of the other. */
public final class Main {
    public static void main(String[] args) throws IOException {
        StringTokenizer tokens = new StringTokenizer(new String(System.in.readAllBytes(), StandardCharsets.US_ASCII));
        StringBuilder out = new StringBuilder();
        for (int tests = Integer.parseInt(tokens.nextToken()); tests > 0; tests--) {
            out.append(distance(tokens.nextToken(), tokens.nextToken())).append('\n');
        }
        System.out.print(out);
    }

    private static int distance(String typed, String word) {
        int[][] edits = new int[typed.length() + 1][word.length() + 1];
        for (int i = 0; i <= typed.length(); i++) {
            for (int j = 0; j <= word.length(); j++) {
                if (i == 0 || j == 0) {
                    edits[i][j] = i + j;
                } else {
                    int paired = edits[i - 1][j - 1] + (typed.charAt(i - 1) == word.charAt(j - 1) ? 0 : 1);
                    edits[i][j] = Math.min(paired, Math.min(edits[i - 1][j], edits[i][j - 1]) + 1);
                }
            }
        }
        return edits[typed.length()][word.length()];
    }
}
