import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

/** Wrong: lets the host start, and then takes what he took. */
public final class CopiesHost {
    public static void main(String[] args) throws IOException {
        BufferedReader judge = new BufferedReader(new InputStreamReader(System.in));
        int marbles = Integer.parseInt(judge.readLine());
        int last = 0;
        while (true) {
            int taken = last <= marbles ? last : 2;
            System.out.println(taken);
            marbles -= taken;
            String reply = judge.readLine();
            if (reply == null || reply.equals("win") || reply.equals("lose")) {
                return;
            }
            last = Integer.parseInt(reply);
            marbles -= last;
        }
    }
}
