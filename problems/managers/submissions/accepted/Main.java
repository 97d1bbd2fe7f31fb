import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.StringTokenizer;

/** Finds lowest common ancestors by jumps of 1, 2, 4, ... managers, in O(log n) for each dispute. */
public final class Main {
    private static StringTokenizer tokens;

    public static void main(String[] args) throws IOException {
        tokens = new StringTokenizer(new String(System.in.readAllBytes(), StandardCharsets.US_ASCII));
        StringBuilder out = new StringBuilder();
        for (int tests = nextInt(); tests > 0; tests--) {
            int n = nextInt();
            int disputes = nextInt();
            // above[k][e] is 2^k managers above e, or 0 if that is past the founder. 2^15 is more than any depth.
            int[][] above = new int[15][n + 1];
            int[] depth = new int[n + 1];
            for (int employee = 2; employee <= n; employee++) {
                above[0][employee] = nextInt();
                depth[employee] = depth[above[0][employee]] + 1;
                for (int k = 1; k < above.length; k++) {
                    above[k][employee] = above[k - 1][above[k - 1][employee]];
                }
            }
            for (int i = 1; i <= disputes; i++) {
                out.append(decider(nextInt(), nextInt(), above, depth));
                out.append(i < disputes ? ' ' : '\n');
            }
        }
        System.out.print(out);
    }

    private static int decider(int u, int v, int[][] above, int[] depth) {
        if (depth[u] < depth[v]) {
            return decider(v, u, above, depth);
        }
        for (int k = above.length - 1; k >= 0; k--) {
            if (depth[u] - depth[v] >= 1 << k) {
                u = above[k][u];
            }
        }
        if (u == v) {
            return u;
        }
        for (int k = above.length - 1; k >= 0; k--) {
            if (above[k][u] != above[k][v]) {
                u = above[k][u];
                v = above[k][v];
            }
        }
        return above[0][u];
    }

    private static int nextInt() {
        return Integer.parseInt(tokens.nextToken());
    }
}
