import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

/** Wrong: it takes a streak of no days when every day is a loss. */
public class EmptyStreak {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        for (int tests = Integer.parseInt(in.readLine()); tests > 0; tests--) {
            in.readLine();
            long best = 0;
            long endingHere = 0;
            for (String profit : in.readLine().split(" ")) {
                endingHere = Math.max(endingHere, 0) + Long.parseLong(profit);
                best = Math.max(best, endingHere);
            }
            System.out.println(best);
        }
    }
}
