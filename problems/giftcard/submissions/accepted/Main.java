import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.StringTokenizer;

/** Sorts the prices, and walks inwards from both ends. */
public final class Main {
    private static StringTokenizer tokens;

    public static void main(String[] args) throws IOException {
        tokens = new StringTokenizer(new String(System.in.readAllBytes(), StandardCharsets.US_ASCII));
        StringBuilder out = new StringBuilder();
        for (int tests = nextInt(); tests > 0; tests--) {
            int[] prices = new int[nextInt()];
            int card = nextInt();
            for (int i = 0; i < prices.length; i++) {
                prices[i] = nextInt();
            }
            out.append(hasPair(prices, card) ? "YES\n" : "NO\n");
        }
        System.out.print(out);
    }

    private static boolean hasPair(int[] prices, int card) {
        Arrays.sort(prices);
        int cheap = 0;
        int dear = prices.length - 1;
        while (cheap < dear) {
            int total = prices[cheap] + prices[dear];
            if (total == card) {
                return true;
            }
            if (total < card) {
                cheap++;
            } else {
                dear--;
            }
        }
        return false;
    }

    private static int nextInt() {
        return Integer.parseInt(tokens.nextToken());
    }
}
