import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

/** Works out, by trying every guess on every size of range, which one leaves the fewest guesses to make. */
public final class TriesEveryGuess {
    public static void main(String[] args) throws IOException {
        BufferedReader judge = new BufferedReader(new InputStreamReader(System.in));
        String[] game = judge.readLine().split(" ");
        long low = Long.parseLong(game[0]);
        long high = Long.parseLong(game[1]);
        while (true) {
            long guess = low + bestOffset((int) (high - low + 1));
            System.out.println(guess);
            String reply = judge.readLine();
            if ("higher".equals(reply)) {
                low = guess + 1;
            } else if ("lower".equals(reply)) {
                high = guess - 1;
            } else {
                return;
            }
        }
    }

    private static int bestOffset(int size) {
        int[] needed = new int[size + 1];
        int best = 0;
        for (int numbers = 1; numbers <= size; numbers++) {
            needed[numbers] = Integer.MAX_VALUE;
            for (int offset = 0; offset < numbers; offset++) {
                int guesses = 1 + Math.max(needed[offset], needed[numbers - 1 - offset]);
                if (guesses < needed[numbers]) {
                    needed[numbers] = guesses;
                    best = offset;
                }
            }
        }
        return best;
    }
}
