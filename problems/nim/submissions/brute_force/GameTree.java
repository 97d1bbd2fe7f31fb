import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.StringTokenizer;

/**
 * Tries every move and every reply, remembering the positions that it has settled. It knows no theory, and there are
 * far too many positions unless the piles are few and tiny.
 */
public final class GameTree {
    private static final Map<String, Boolean> LOST = new HashMap<>();

    public static void main(String[] args) throws IOException {
        StringTokenizer tokens = new StringTokenizer(new String(System.in.readAllBytes(), StandardCharsets.US_ASCII));
        StringBuilder out = new StringBuilder();
        int tests = Integer.parseInt(tokens.nextToken());
        for (int test = 0; test < tests; test++) {
            long[] piles = new long[Integer.parseInt(tokens.nextToken())];
            for (int i = 0; i < piles.length; i++) {
                piles[i] = Long.parseLong(tokens.nextToken());
            }
            appendAnswer(piles, out);
        }
        System.out.print(out);
    }

    private static void appendAnswer(long[] piles, StringBuilder out) {
        Move move = winningMove(piles);
        out.append(move == null ? "LOSE" : "WIN " + (move.pile() + 1) + " " + move.stones())
                .append('\n');
    }

    /** A move that leaves the opponent lost, or null if there is none. */
    private static Move winningMove(long[] piles) {
        for (int pile = piles.length - 1; pile >= 0; pile--) {
            for (long stones = piles[pile]; stones >= 1; stones--) {
                long[] after = piles.clone();
                after[pile] -= stones;
                if (isLost(after)) {
                    return new Move(pile, stones);
                }
            }
        }
        return null;
    }

    private static boolean isLost(long[] piles) {
        String key = Arrays.toString(piles);
        Boolean lost = LOST.get(key);
        if (lost == null) {
            lost = winningMove(piles) == null;
            LOST.put(key, lost);
        }
        return lost;
    }

    private record Move(int pile, long stones) {}
}
