import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

/** Wrong: aims only at multiples of 7, as if a jar with one marble were not lost. */
public final class OnlyEmptyJar {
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
            marbles -= Integer.parseInt(reply);
        }
    }

    private static int choose(int marbles, boolean first) {
        for (int scoop : new int[] {2, 3, 5}) {
            if (scoop <= marbles && (marbles - scoop) % 7 == 0) {
                return scoop;
            }
        }
        return first ? 0 : 2;
    }
}
