import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.StringTokenizer;

/** Keeps the amounts in a Fenwick tree, so that each request takes O(log n). */
public final class Main {
    private static StringTokenizer tokens;

    public static void main(String[] args) throws IOException {
        tokens = new StringTokenizer(new String(System.in.readAllBytes(), StandardCharsets.US_ASCII));
        StringBuilder out = new StringBuilder();
        for (int tests = nextInt(); tests > 0; tests--) {
            int n = nextInt();
            int requests = nextInt();
            Ledger ledger = new Ledger(new long[n + 1], new long[n + 1]);
            for (int i = 0; i < requests; i++) {
                if (tokens.nextToken().equals("set")) {
                    ledger.set(nextInt(), nextInt());
                } else {
                    long before = ledger.totalUpTo(nextInt() - 1);
                    out.append(ledger.totalUpTo(nextInt()) - before).append('\n');
                }
            }
        }
        System.out.print(out);
    }

    /** blocks[i] is the total of the pages that end at page i, as many as the lowest bit of i says. */
    private record Ledger(long[] amounts, long[] blocks) {
        void set(int page, int amount) {
            long change = amount - amounts[page];
            amounts[page] = amount;
            for (int i = page; i < blocks.length; i += i & -i) {
                blocks[i] += change;
            }
        }

        long totalUpTo(int page) {
            long total = 0;
            for (int i = page; i > 0; i -= i & -i) {
                total += blocks[i];
            }
            return total;
        }
    }

    private static int nextInt() {
        return Integer.parseInt(tokens.nextToken());
    }
}
