import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.StringTokenizer;

/** Kruskal's algorithm: goes through the offers from the cheapest, and accepts each that joins two groups of islands. */
public final class Main {
    private static StringTokenizer tokens;

    public static void main(String[] args) throws IOException {
        tokens = new StringTokenizer(new String(System.in.readAllBytes(), StandardCharsets.US_ASCII));
        StringBuilder out = new StringBuilder();
        for (int tests = nextInt(); tests > 0; tests--) {
            int[] parent = new int[nextInt() + 1];
            for (int island = 1; island < parent.length; island++) {
                parent[island] = island;
            }
            Offer[] offers = new Offer[nextInt()];
            for (int i = 0; i < offers.length; i++) {
                offers[i] = new Offer(nextInt(), nextInt(), nextInt());
            }
            Arrays.sort(offers);
            long total = 0;
            for (Offer offer : offers) {
                int one = leader(parent, offer.from());
                int other = leader(parent, offer.to());
                if (one != other) {
                    parent[one] = other;
                    total += offer.cost();
                }
            }
            out.append(total).append('\n');
        }
        System.out.print(out);
    }

    /** Halves the path that it walks, which keeps later walks short. */
    private static int leader(int[] parent, int island) {
        while (parent[island] != island) {
            parent[island] = parent[parent[island]];
            island = parent[island];
        }
        return island;
    }

    private record Offer(int from, int to, int cost) implements Comparable<Offer> {
        @Override
        public int compareTo(Offer other) {
            return Integer.compare(cost, other.cost);
        }
    }

    private static int nextInt() {
        return Integer.parseInt(tokens.nextToken());
    }
}
