import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.StringTokenizer;

/** Counts the prices in a range by two binary searches, in O(log n) for each customer. */
public final class Main {
    private static StringTokenizer tokens;

    public static void main(String[] args) throws IOException {
        tokens = new StringTokenizer(new String(System.in.readAllBytes(), StandardCharsets.US_ASCII));
        StringBuilder out = new StringBuilder();
        for (int tests = nextInt(); tests > 0; tests--) {
            int[] prices = new int[nextInt()];
            int customers = nextInt();
            for (int i = 0; i < prices.length; i++) {
                prices[i] = nextInt();
            }
            for (int i = 1; i <= customers; i++) {
                int lowest = nextInt();
                int highest = nextInt();
                out.append(countBelow(prices, highest + 1) - countBelow(prices, lowest));
                out.append(i < customers ? ' ' : '\n');
            }
        }
        System.out.print(out);
    }

    private static int countBelow(int[] prices, int limit) {
        // Every price before low is below the limit, and none from high on.
        int low = 0;
        int high = prices.length;
        while (low < high) {
            int middle = (low + high) / 2;
            if (prices[middle] < limit) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    private static int nextInt() {
        return Integer.parseInt(tokens.nextToken());
    }
}
