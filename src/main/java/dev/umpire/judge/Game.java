package dev.umpire.judge;

import dev.umpire.problemformat.ProblemPackage;
import dev.umpire.problemformat.testdata.TestCase;
import dev.umpire.run.process.LineSession;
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
    private final LineSession validator;
    private final List<String> endings;
    private final Duration timeout;
    private String opening = "";
    private int moves;
    private boolean inputClosed;

    private Game(PackagePrograms programs, TestCase testCase, Path folder)
            throws ProblemFault, IOException, InterruptedException {
        ProblemPackage problem = programs.problem();
        this.name = problem.validators().output().get(0);
        this.endings = problem.umpire().gameEndings();
        this.timeout = problem.limits().validationTime();
        this.call = new ValidatorCall(programs, name, testCase, folder);
        this.validator = LineSession.start(programs.runner(), call.on(null, null));
    }

    /** Works in the scratch folder {@code folder} until it is closed. */
    public static Game start(PackagePrograms programs, TestCase testCase, Path folder)
            throws ProblemFault, IOException, InterruptedException {
        Game game = new Game(programs, testCase, folder);
        try {
            game.opening = game.readLine(game.timeout)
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

    /** The fault of a validator that replied differently when {@link #follow} replayed its game. */
    public static ProblemFault unrepeatable(PackagePrograms programs) {
        return new ProblemFault(
                programs.problem().validators().output().get(0),
                "It replied otherwise when the same moves were made again. Take all chance from the input file, and none from the clock.");
    }

    public String opening() {
        return opening;
    }

    /** Whether exactly {@code count} moves have been made, and the validator can take another. */
    public boolean awaitsMoveAfter(int count) {
        return !inputClosed && moves == count;
    }

    /** Replays an unfinished game from its start. Returns false if the validator replies differently. */
    public boolean follow(Transcript played) throws IOException, InterruptedException {
        if (!opening.equals(played.opening())) {
            return false;
        }
        for (Transcript.Turn turn : played.turns()) {
            writeLine(turn.move());
            Optional<String> reply = readLine(timeout);
            if (!reply.equals(Optional.of(turn.reply())) || endings.contains(turn.reply())) {
                return false;
            }
        }
        return true;
    }

    public Reply play(String move) throws ProblemFault, IOException, InterruptedException {
        writeLine(move);
        Optional<String> reply = readLine(SILENCE);
        if (reply.isEmpty() && !validator.isOver()) {
            // A validator that was only slow still replies, and the game goes on in a new process. So no verdict
            // depends on the clock.
            inputClosed = true;
            validator.closeInput();
            reply = readLine(timeout);
        }
        if (reply.isPresent() && !endings.contains(reply.get())) {
            return new Reply(reply.get(), null);
        }
        inputClosed = true;
        return new Reply(reply.orElse(""), call.outcome(validator.finish(timeout)));
    }

    private void writeLine(String move) {
        moves++;
        validator.writeLine(move);
    }

    private Optional<String> readLine(Duration time) throws IOException, InterruptedException {
        return validator.readLine(time).map(line -> Outcome.readable(line.strip()));
    }

    @Override
    public void close() throws IOException {
        validator.close();
    }
}
