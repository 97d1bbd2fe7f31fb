import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

/** Wrong: always takes the largest scoop that fits. */
public final class Greedy {
    public static void main(String[] args) throws IOException {
        BufferedReader judge = new BufferedReader(new InputStreamReader(System.in));
        int marbles = Integer.parseInt(judge.readLine());
        while (true) {
            int taken = marbles >= 5 ? 5 : Math.min(marbles, 3);
            System.out.println(taken);
            marbles -= taken;
            String reply = judge.readLine();
            if (reply == null || reply.equals("win") || reply.equals("lose")) {
                return;
            }
            marbles -= Integer.parseInt(reply);
        }
    }
}
