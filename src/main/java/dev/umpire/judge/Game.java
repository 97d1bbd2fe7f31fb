package dev.umpire.judge;

import dev.umpire.problemformat.ProblemPackage;
import dev.umpire.problemformat.testdata.TestCase;
import dev.umpire.run.process.Conversation;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One game against a package's interactive validator, a move at a time. The validator gives the same replies to the same
 * moves, so a game is no more than its {@link Transcript}, and can be taken up anywhere.
 */
public final class Game implements AutoCloseable {
    /** The outcome is null while the game goes on. */
    public record Reply(String line, @Nullable Outcome outcome) {}

    public static final int MOST_MOVES = 2000;

    /** A validator that is silent for so long is probably waiting for the rest of the move. */
    private static final Duration SILENCE = Duration.ofSeconds(2);

    private final String name;
    private final ValidatorCall call;
    private final Conversation validator;
    private final List<String> endings;
    private final Duration patience;
    private String opening = "";
    private int moves;
    private boolean hungUp;

    private Game(PackagePrograms programs, TestCase testCase, Path folder)
            throws ProblemFault, IOException, InterruptedException {
        ProblemPackage problem = programs.problem();
        this.name = problem.validators().output().get(0);
        this.endings = problem.umpire().gameEndings();
        this.patience = problem.limits().validationTime();
        this.call = new ValidatorCall(programs, name, testCase, folder);
        this.validator = Conversation.start(programs.runner(), call.on(null, null));
    }

    /** Works in the scratch folder {@code folder} until it is closed. */
    public static Game start(PackagePrograms programs, TestCase testCase, Path folder)
            throws ProblemFault, IOException, InterruptedException {
        Game game = new Game(programs, testCase, folder);
        try {
            game.opening = game.hear(game.patience)
                    .orElseThrow(
                            () -> new ProblemFault(
                                    game.name,
                                    "It printed no opening line. In a game the validator speaks first, and flushes each line."));
            return game;
        } catch (ProblemFault | IOException | InterruptedException e) {
            game.close();
            throw e;
        }
    }

    /**
     * Judges a game that has ended, perhaps under another validator. Empty when that would have replied otherwise before
     * the last move, or would go on: the player's moves then say nothing about how they would have done.
     */
    public static Optional<Outcome> judgeAgain(
            PackagePrograms programs, TestCase testCase, Transcript played, Path folder)
            throws ProblemFault, IOException, InterruptedException {
        List<Transcript.Turn> turns = played.turns();
        try (Game game = start(programs, testCase, folder)) {
            return game.follow(new Transcript(played.opening(), turns.subList(0, turns.size() - 1)))
                    ? Optional.ofNullable(
                            game.play(turns.get(turns.size() - 1).move()).outcome())
                    : Optional.empty();
        }
    }

    /** For a validator that does not {@link #follow} its own game. */
    public static ProblemFault unrepeatable(PackagePrograms programs) {
        return new ProblemFault(
                programs.problem().validators().output().get(0),
                "It replied otherwise when the same moves were made again. Take all chance from the input file, and none from the clock.");
    }

    public String opening() {
        return opening;
    }

    /** Whether it has had so many moves, and can take another. */
    public boolean awaitsMoveAfter(int count) {
        return !hungUp && moves == count;
    }

    /** Makes the moves of an unfinished game, from its start. False when the validator does not say the same. */
    public boolean follow(Transcript played) throws IOException, InterruptedException {
        if (!opening.equals(played.opening())) {
            return false;
        }
        for (Transcript.Turn turn : played.turns()) {
            say(turn.move());
            Optional<String> reply = hear(patience);
            if (!reply.equals(Optional.of(turn.reply())) || endings.contains(turn.reply())) {
                return false;
            }
        }
        return true;
    }

    public Reply play(String move) throws ProblemFault, IOException, InterruptedException {
        say(move);
        Optional<String> reply = hear(SILENCE);
        if (reply.isEmpty() && !validator.isOver()) {
            // One that was only slow still replies, and the game goes on in another process. So no verdict rests on the
            // clock.
            hungUp = true;
            validator.hangUp();
            reply = hear(patience);
        }
        if (reply.isPresent() && !endings.contains(reply.get())) {
            return new Reply(reply.get(), null);
        }
        hungUp = true;
        return new Reply(reply.orElse(""), call.outcome(validator.finish(patience)));
    }

    private void say(String move) {
        moves++;
        validator.say(move);
    }

    private Optional<String> hear(Duration time) throws IOException, InterruptedException {
        return validator.hear(time).map(line -> Outcome.readable(line.strip()));
    }

    @Override
    public void close() throws IOException {
        validator.close();
    }
}
