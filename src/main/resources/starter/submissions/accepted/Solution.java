import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

public class Solution {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        for (int tests = Integer.parseInt(in.readLine()); tests > 0; tests--) {
            in.readLine();
            long best = Long.MIN_VALUE;
            long endingHere = 0;
            for (String profit : in.readLine().split(" ")) {
                endingHere = Math.max(endingHere, 0) + Long.parseLong(profit);
                best = Math.max(best, endingHere);
            }
            System.out.println(best);
        }
    }
}
