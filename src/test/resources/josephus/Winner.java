import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

public class Winner {
    public static void main(String[] arguments) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        for (int tests = Integer.parseInt(in.readLine()); tests > 0; tests--) {
            int n = Integer.parseInt(in.readLine());
            long k = Long.parseLong(in.readLine());
            long position = 0;
            for (int size = 1; size <= n; size++) {
                position = (position + k) % size;
            }
            System.out.println(position + 1);
        }
    }
}
