import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * The host. The arguments are the input file, the answer file and the feedback directory. Exits with 42 when the player
 * wins, and with 43 when they lose. His moves follow from the input and the player's alone, so a game can be replayed.
 */
public final class Validate {
    private static final int ACCEPTED = 42;
    private static final int WRONG_ANSWER = 43;
    private static final int[] SCOOPS = {2, 3, 5};
    private static final int PERIOD = 7;

    private final Path feedback;
    /** How often the player has had to move from each remainder. */
    private final int[] shown = new int[PERIOD];

    private int marbles;

    private Validate(Path feedback, int marbles) {
        this.feedback = feedback;
        this.marbles = marbles;
    }

    public static void main(String[] args) throws IOException {
        new Validate(
                        Path.of(args[2]),
                        Integer.parseInt(Files.readString(Path.of(args[0])).strip()))
                .play();
    }

    private void play() throws IOException {
        BufferedReader player = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.ISO_8859_1));
        System.out.println(marbles);
        for (int turn = 1; ; turn++) {
            marbles -= scoop(player.readLine(), turn);
            if (marbles < SCOOPS[0]) {
                end("win", ACCEPTED);
            }
            int taken = hostsScoop();
            marbles -= taken;
            shown[marbles % PERIOD]++;
            if (marbles < SCOOPS[0]) {
                lose("The host took " + taken + " and left " + marbles + ", so you have no move.");
            }
            System.out.println(taken);
        }
    }

    private int scoop(String line, int turn) throws IOException {
        if (line == null) {
            lose("You stopped before move " + turn + ".");
        }
        String move = line.strip();
        if (move.length() != 1 || !(turn == 1 ? "0235" : "235").contains(move)) {
            lose("Move " + turn + " is illegal: it must be 2, 3 or 5"
                    + (turn == 1 ? ", or 0 to make the host start." : "."));
        }
        int taken = Integer.parseInt(move);
        if (taken > marbles) {
            lose("Move " + turn + " is illegal: it takes " + taken + " marbles, and only " + marbles + " are left.");
        }
        return taken;
    }

    /**
     * A winning scoop if there is one. Else the one that sets the player the question that they have had least often, so
     * that a strategy with a gap meets it in every long game.
     */
    private int hostsScoop() {
        int best = SCOOPS[0];
        for (int scoop : SCOOPS) {
            if (scoop <= marbles && (marbles - scoop) % PERIOD < 2) {
                return scoop;
            }
            if (scoop <= marbles && shown[(marbles - scoop) % PERIOD] < shown[(marbles - best) % PERIOD]) {
                best = scoop;
            }
        }
        return best;
    }

    private static void end(String reply, int exitCode) {
        System.out.println(reply);
        System.exit(exitCode);
    }

    private void lose(String reason) throws IOException {
        Files.writeString(feedback.resolve("teammessage.txt"), reason + "\n");
        end("lose", WRONG_ANSWER);
    }
}
