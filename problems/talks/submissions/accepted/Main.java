import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.StringTokenizer;

/** Always goes to the talk that ends first, among those that have not started yet. */
public final class Main {
    private static StringTokenizer tokens;

    public static void main(String[] args) throws IOException {
        tokens = new StringTokenizer(new String(System.in.readAllBytes(), StandardCharsets.US_ASCII));
        StringBuilder out = new StringBuilder();
        for (int tests = nextInt(); tests > 0; tests--) {
            Talk[] talks = new Talk[nextInt()];
            for (int i = 0; i < talks.length; i++) {
                talks[i] = new Talk(nextInt(), nextInt());
            }
            Arrays.sort(talks);
            int heard = 0;
            int freeFrom = 0;
            for (Talk talk : talks) {
                if (talk.start() >= freeFrom) {
                    heard++;
                    freeFrom = talk.end();
                }
            }
            out.append(heard).append('\n');
        }
        System.out.print(out);
    }

    private record Talk(int start, int end) implements Comparable<Talk> {
        @Override
        public int compareTo(Talk other) {
            return Integer.compare(end, other.end);
        }
    }

    private static int nextInt() {
        return Integer.parseInt(tokens.nextToken());
    }
}
