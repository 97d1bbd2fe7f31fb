import java.io.IOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.charset.StandardCharsets;
import java.util.StringTokenizer;

/** Halves the range of lengths until it is far narrower than the tolerance. */
public final class Main {
    private static StringTokenizer tokens;

    public static void main(String[] args) throws IOException {
        tokens = new StringTokenizer(new String(System.in.readAllBytes(), StandardCharsets.US_ASCII));
        StringBuilder out = new StringBuilder();
        for (int tests = nextInt(); tests > 0; tests--) {
            double[] ropes = new double[nextInt()];
            int wanted = nextInt();
            for (int i = 0; i < ropes.length; i++) {
                ropes[i] = Double.parseDouble(tokens.nextToken());
            }
            BigDecimal length = new BigDecimal(longestPiece(ropes, wanted));
            out.append(length.setScale(9, RoundingMode.HALF_UP).toPlainString()).append('\n');
        }
        System.out.print(out);
    }

    private static double longestPiece(double[] ropes, int wanted) {
        double low = 0;
        double high = 100_000;
        for (int step = 0; step < 60; step++) {
            double length = (low + high) / 2;
            double pieces = 0;
            for (double rope : ropes) {
                pieces += Math.floor(rope / length);
            }
            if (pieces >= wanted) {
                low = length;
            } else {
                high = length;
            }
        }
        return low;
    }

    private static int nextInt() {
        return Integer.parseInt(tokens.nextToken());
    }
}
