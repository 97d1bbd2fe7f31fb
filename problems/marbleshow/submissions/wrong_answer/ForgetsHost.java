import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

/** Wrong: has the right rule, but does not subtract the host's scoops. */
public final class ForgetsHost {
    public static void main(String[] args) throws IOException {
        BufferedReader judge = new BufferedReader(new InputStreamReader(System.in));
        int marbles = Integer.parseInt(judge.readLine());
        for (boolean first = true; ; first = false) {
            int taken = choose(marbles, first);
            System.out.println(taken);
            marbles -= taken;
            String reply = judge.readLine();
            if (reply == null || reply.equals("win") || reply.equals("lose")) {
                return;
            }
        }
    }

    private static int choose(int marbles, boolean first) {
        for (int scoop : new int[] {2, 3, 5}) {
            if (scoop <= marbles && (marbles - scoop) % 7 < 2) {
                return scoop;
            }
        }
        return first ? 0 : 2;
    }
}
