import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

/** Wrong: always guesses the smallest number that is left. */
public final class CountsUp {
    public static void main(String[] args) throws IOException {
        BufferedReader judge = new BufferedReader(new InputStreamReader(System.in));
        String[] game = judge.readLine().split(" ");
        long low = Long.parseLong(game[0]);
        long high = Long.parseLong(game[1]);
        while (true) {
            long guess = low;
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
}
