import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

/** Works out for every smaller jar whether the one to move wins, and uses no pattern. */
public final class GameTable {
    public static void main(String[] args) throws IOException {
        BufferedReader judge = new BufferedReader(new InputStreamReader(System.in));
        int marbles = Integer.parseInt(judge.readLine());
        while (true) {
            int taken = choose(marbles);
            System.out.println(taken);
            marbles -= taken;
            String reply = judge.readLine();
            if (reply == null || reply.equals("win") || reply.equals("lose")) {
                return;
            }
            marbles -= Integer.parseInt(reply);
        }
    }

    private static int choose(int marbles) {
        int[] winningScoop = new int[marbles + 1];
        for (int left = 0; left <= marbles; left++) {
            for (int scoop : new int[] {2, 3, 5}) {
                if (scoop <= left && winningScoop[left - scoop] == 0) {
                    winningScoop[left] = scoop;
                }
            }
        }
        return winningScoop[marbles];
    }
}
