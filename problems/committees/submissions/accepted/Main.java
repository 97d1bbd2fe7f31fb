import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.StringTokenizer;

/** Divides n (n - 1) ... (n - k + 1) by k! modulo p, with an inverse from Fermat's little theorem. */
public final class Main {
    private static StringTokenizer tokens;

    public static void main(String[] args) throws IOException {
        tokens = new StringTokenizer(new String(System.in.readAllBytes(), StandardCharsets.US_ASCII));
        StringBuilder out = new StringBuilder();
        for (int tests = nextInt(); tests > 0; tests--) {
            int n = nextInt();
            int k = nextInt();
            int p = nextInt();
            long numerator = 1;
            long denominator = 1;
            for (int i = 1; i <= k; i++) {
                numerator = numerator * (n - i + 1) % p;
                denominator = denominator * i % p;
            }
            out.append(numerator * power(denominator, p - 2, p) % p).append('\n');
        }
        System.out.print(out);
    }

    private static long power(long base, int exponent, int p) {
        if (exponent == 0) {
            return 1;
        }
        long half = power(base, exponent / 2, p);
        long square = half * half % p;
        return exponent % 2 == 0 ? square : square * base % p;
    }

    private static int nextInt() {
        return Integer.parseInt(tokens.nextToken());
    }
}
