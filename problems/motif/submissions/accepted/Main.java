import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.StringTokenizer;

/** The algorithm of Knuth, Morris and Pratt, which never goes back in the strand. */
public final class Main {
    public static void main(String[] args) throws IOException {
        StringTokenizer tokens = new StringTokenizer(new String(System.in.readAllBytes(), StandardCharsets.US_ASCII));
        StringBuilder out = new StringBuilder();
        for (int tests = Integer.parseInt(tokens.nextToken()); tests > 0; tests--) {
            out.append(occurrences(tokens.nextToken(), tokens.nextToken())).append('\n');
        }
        System.out.print(out);
    }

    private static int occurrences(String strand, String motif) {
        // border[k] is the length of the longest shorter beginning of the motif with which its first k letters end.
        int[] border = new int[motif.length() + 1];
        for (int k = 1; k < motif.length(); k++) {
            border[k + 1] = extend(border[k], motif.charAt(k), motif, border);
        }
        int count = 0;
        int matched = 0;
        for (int i = 0; i < strand.length(); i++) {
            matched = extend(matched, strand.charAt(i), motif, border);
            if (matched == motif.length()) {
                count++;
                matched = border[matched];
            }
        }
        return count;
    }

    /** How many letters of the motif match after one more has been read. */
    private static int extend(int matched, char letter, String motif, int[] border) {
        while (matched > 0 && motif.charAt(matched) != letter) {
            matched = border[matched];
        }
        return motif.charAt(matched) == letter ? matched + 1 : 0;
    }
}
