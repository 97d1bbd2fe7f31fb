import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.StringTokenizer;

/** Divides by every number up to the square root of what is left. */
public final class Main {
    public static void main(String[] args) throws IOException {
        StringTokenizer tokens = new StringTokenizer(new String(System.in.readAllBytes(), StandardCharsets.US_ASCII));
        StringBuilder out = new StringBuilder();
        long n;
        while ((n = Long.parseLong(tokens.nextToken())) != 0) {
            long rest = n;
            for (long divisor = 2; divisor * divisor <= rest; divisor++) {
                int exponent = 0;
                while (rest % divisor == 0) {
                    rest /= divisor;
                    exponent++;
                }
                if (exponent > 0) {
                    appendFactor(n, divisor, exponent, out);
                }
            }
            if (rest > 1) {
                appendFactor(n, rest, 1, out);
            }
        }
        System.out.print(out);
    }

    private static void appendFactor(long n, long prime, int exponent, StringBuilder out) {
        out.append(n).append(' ').append(prime).append(' ').append(exponent).append('\n');
    }
}
