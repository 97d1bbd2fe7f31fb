package dev.umpire.verify;

import dev.umpire.judge.Game;
import dev.umpire.judge.PackagePrograms;
import dev.umpire.judge.ProblemFault;
import dev.umpire.judge.Transcript;
import dev.umpire.judge.Verdict;
import dev.umpire.problemformat.Mode;
import dev.umpire.problemformat.PackageLimits;
import dev.umpire.problemformat.testdata.TestCase;
import dev.umpire.problemformat.yaml.UmpireYaml;
import dev.umpire.run.Limits;
import dev.umpire.run.Run;
import dev.umpire.run.process.LineSession;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.commons.lang3.StringUtils;

/** Plays the reference against the validator as the server would: line by line, and again from the transcript. */
final class GameCheck {
    private static final int GAMES_PER_PART = 2;
    private static final Duration MOVE_TIMEOUT = Duration.ofSeconds(10);

    private GameCheck() {}

    static void check(CheckContext context, Builds builds, SeededCases seeds) throws IOException, InterruptedException {
        String reference = builds.reference();
        if (!context.problem().modes().contains(Mode.PLAY) || reference == null) {
            return;
        }
        AtomicBoolean reported = new AtomicBoolean();
        context.forEach("Playing", seeds.some(GAMES_PER_PART), testCase -> {
            try {
                context.inScratch(folder -> objection(context.programs(), reference, testCase, folder))
                        .filter(objection -> !reported.getAndSet(true))
                        .ifPresent(objection -> context.error(
                                UmpireYaml.PATH, "Played move by move, " + testCase.name() + " " + objection));
            } catch (ProblemFault fault) {
                if (!reported.getAndSet(true)) {
                    context.report(fault, "Playing " + testCase.name());
                }
            }
        });
    }

    private static Optional<String> objection(
            PackagePrograms programs, String reference, TestCase testCase, Path folder)
            throws ProblemFault, IOException, InterruptedException {
        PackageLimits allowed = programs.problem().limits();
        Run run = new Run(
                programs.buildSolution(reference)
                        .withArguments(testCase.arguments().solution()),
                null,
                folder.resolve("printed"),
                Limits.of(allowed.validationTime(), allowed.memoryBytes(), allowed.outputBytes()));
        try (Game game = Game.start(programs, testCase, folder);
                LineSession player = LineSession.start(programs.runner(), run)) {
            Transcript played = new Transcript(game.opening(), List.of());
            Game.Reply reply = new Game.Reply(game.opening(), null);
            while (reply.outcome() == null) {
                player.writeLine(reply.line());
                Optional<String> move = player.readLine(MOVE_TIMEOUT).map(String::strip);
                if (move.isEmpty() || played.turns().size() == Game.MOST_MOVES) {
                    return Optional.of(
                            move.isPresent()
                                    ? "takes the reference more than the limit of " + Game.MOST_MOVES + " moves."
                                    : "stops at '" + StringUtils.abbreviate(reply.line(), 80)
                                            + "', to which the reference makes no move. If that reply ends the game, add it to play.ends_on. Else have each side write one line for each line.");
                }
                reply = game.play(move.get());
                played = played.with(new Transcript.Turn(move.get(), reply.line()));
            }
            if (reply.outcome().verdict() != Verdict.AC) {
                return Optional.of(
                        "is lost by the reference, at '" + StringUtils.abbreviate(reply.line(), 80)
                                + "'. Each reply in play.ends_on must end the game, and each side write one line for each line.");
            }
            if (Game.judgeAgain(programs, testCase, played, folder)
                    .filter(again -> again.verdict() == Verdict.AC)
                    .isEmpty()) {
                throw Game.unrepeatable(programs);
            }
            return Optional.empty();
        }
    }
}
