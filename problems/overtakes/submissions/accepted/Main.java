import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.StringTokenizer;

/** Counts the pairs that are out of order while merge sorting, in O(n log n). */
public final class Main {
    private static StringTokenizer tokens;

    public static void main(String[] args) throws IOException {
        tokens = new StringTokenizer(new String(System.in.readAllBytes(), StandardCharsets.US_ASCII));
        StringBuilder out = new StringBuilder();
        for (int tests = nextInt(); tests > 0; tests--) {
            int[] order = new int[nextInt()];
            for (int i = 0; i < order.length; i++) {
                order[i] = nextInt();
            }
            out.append(sortAndCount(order)).append('\n');
        }
        System.out.print(out);
    }

    private static long sortAndCount(int[] order) {
        if (order.length < 2) {
            return 0;
        }
        int[] left = Arrays.copyOfRange(order, 0, order.length / 2);
        int[] right = Arrays.copyOfRange(order, left.length, order.length);
        long count = sortAndCount(left) + sortAndCount(right);
        int i = 0;
        int j = 0;
        for (int place = 0; place < order.length; place++) {
            if (j == right.length || (i < left.length && left[i] < right[j])) {
                order[place] = left[i++];
            } else {
                order[place] = right[j++];
                count += left.length - i;
            }
        }
        return count;
    }

    private static int nextInt() {
        return Integer.parseInt(tokens.nextToken());
    }
}
