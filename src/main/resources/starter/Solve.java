import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

public class Solve {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int tests = Integer.parseInt(in.readLine());
        for (int test = 0; test < tests; test++) {
            int n = Integer.parseInt(in.readLine());
            String[] days = in.readLine().split(" ");
            long endingHere = Long.parseLong(days[0]);
            long best = endingHere;
            for (int i = 1; i < n; i++) {
                long profit = Long.parseLong(days[i]);
                endingHere = Math.max(endingHere + profit, profit);
                best = Math.max(best, endingHere);
            }
            System.out.println(best);
        }
    }
}
