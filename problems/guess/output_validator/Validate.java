import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * The stallholder. The arguments are the input file, the answer file and the feedback directory. Exits with 42 when the
 * player wins, and with 43 when they lose.
 *
 * <p>He has no number, only the range of those that fit his replies, and keeps the larger side of each guess. His replies
 * follow from the input and the guesses alone, so a game can be replayed.
 */
public final class Validate {
    private static final int ACCEPTED = 42;
    private static final int WRONG_ANSWER = 43;

    private final Path feedback;

    private Validate(Path feedback) {
        this.feedback = feedback;
    }

    public static void main(String[] args) throws IOException {
        String[] game = Files.readString(Path.of(args[0])).strip().split(" ");
        new Validate(Path.of(args[2]))
                .play(Long.parseLong(game[0]), Long.parseLong(game[1]), Integer.parseInt(game[2]));
    }

    private void play(long first, long last, int guesses) throws IOException {
        BufferedReader player = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.ISO_8859_1));
        System.out.println(first + " " + last + " " + guesses);
        long low = first;
        long high = last;
        for (int turn = 1; ; turn++) {
            String line = player.readLine();
            if (line == null) {
                lose("You stopped before guess " + turn + ".");
            }
            long guess = integer(line.strip());
            if (guess < first || guess > last) {
                lose("Guess " + turn + " is illegal: it must be one integer from " + first + " to " + last + ".");
            }
            if (low == high && guess == low) {
                end("correct", ACCEPTED);
            }
            if (turn == guesses) {
                lose("That was the last of your " + guesses + " guesses, and another number fits every reply.");
            }
            long surplusAbove = (high - guess) - (guess - low);
            if (surplusAbove > 0 || (surplusAbove == 0 && goesUpOnATie(first, turn))) {
                low = Math.max(low, guess + 1);
                System.out.println("higher");
            } else {
                high = Math.min(high, guess - 1);
                System.out.println("lower");
            }
        }
    }

    /** Every game has both replies, so that a player who mishandles either one loses. */
    private static boolean goesUpOnATie(long first, int turn) {
        return turn == 1 || (turn > 2 && (first * 31 + turn) * 0x9E3779B97F4A7C15L < 0);
    }

    /** Outside every range for what is none. */
    private static long integer(String text) {
        try {
            return Long.parseLong(text);
        } catch (NumberFormatException notALong) {
            return 0;
        }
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
