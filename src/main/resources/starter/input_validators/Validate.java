import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

/** Exits with 42 if the input obeys the statement, and with 43 if not. */
public class Validate {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int tests = Integer.parseInt(in.readLine());
        require(1 <= tests && tests <= 10, "T must be from 1 to 10");
        for (int test = 0; test < tests; test++) {
            int n = Integer.parseInt(in.readLine());
            String[] profits = in.readLine().split(" ");
            require(1 <= n && n <= 5000 && profits.length == n, "n must be from 1 to 5000, with n numbers after it");
            for (String profit : profits) {
                require(Math.abs(Long.parseLong(profit)) <= 1000, "a profit must be from -1000 to 1000");
            }
        }
        require(in.readLine() == null, "nothing may follow the last test");
        System.exit(42);
    }

    private static void require(boolean condition, String rule) {
        if (!condition) {
            System.err.println(rule);
            System.exit(43);
        }
    }
}
