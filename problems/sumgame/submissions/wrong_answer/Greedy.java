import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.StringTokenizer;

/** Wrong: has each player take the move with the largest sum, whatever that leaves to the opponent. */
public final class Greedy {
    public static void main(String[] args) throws IOException {
        StringTokenizer tokens = new StringTokenizer(new String(System.in.readAllBytes(), StandardCharsets.US_ASCII));
        StringBuilder out = new StringBuilder();
        int tests = Integer.parseInt(tokens.nextToken());
        for (int test = 0; test < tests; test++) {
            int[] amounts = new int[Integer.parseInt(tokens.nextToken())];
            for (int i = 0; i < amounts.length; i++) {
                amounts[i] = Integer.parseInt(tokens.nextToken());
            }
            out.append(lead(amounts)).append('\n');
        }
        System.out.print(out);
    }

    private static long lead(int[] amounts) {
        int start = 0;
        int end = amounts.length;
        long lead = 0;
        for (int sign = 1; start < end; sign = -sign) {
            long best = Long.MIN_VALUE;
            int nextStart = start;
            int nextEnd = end;
            long fromLeft = 0;
            long fromRight = 0;
            for (int count = 1; count <= end - start; count++) {
                fromLeft += amounts[start + count - 1];
                fromRight += amounts[end - count];
                if (fromLeft > best) {
                    best = fromLeft;
                    nextStart = start + count;
                    nextEnd = end;
                }
                if (fromRight > best) {
                    best = fromRight;
                    nextStart = start;
                    nextEnd = end - count;
                }
            }
            lead += sign * best;
            start = nextStart;
            end = nextEnd;
        }
        return lead;
    }
}
