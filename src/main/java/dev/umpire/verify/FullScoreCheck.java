package dev.umpire.verify;

import static java.util.Objects.requireNonNull;

import dev.umpire.judge.Bytes;
import dev.umpire.judge.Outcome;
import dev.umpire.judge.ProblemFault;
import dev.umpire.judge.Verdict;
import dev.umpire.problemformat.Numbers;
import dev.umpire.problemformat.ProblemType;
import dev.umpire.problemformat.testdata.TestCase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * Checks that the full score can be earned. Some accepted solution must earn it as a student's program would or, if
 * none can be run, the stored answers must.
 */
final class FullScoreCheck {
    private static final String FOLDER = "submissions/accepted";

    private FullScoreCheck() {}

    static void check(CheckContext context, List<SolutionRuns> trials, Grader grader)
            throws IOException, InterruptedException {
        List<SolutionRuns> accepted =
                trials.stream().filter(trial -> trial.solution().isAccepted()).toList();
        Map<SolutionRuns, Grader.Earned> earned = new ConcurrentHashMap<>();
        context.forEach("Grading the accepted solutions", accepted, trial -> earned.put(trial, grader.atWorst(trial)));
        Optional<SolutionRuns> best = accepted.stream()
                .max(Comparator.comparingDouble(
                        trial -> requireNonNull(earned.get(trial)).points()));
        if (best.isEmpty()) {
            // If there is a reference, Builds has already reported why it does not run.
            if (context.problem().umpire().reference() == null) {
                checkWithoutSolution(context, grader);
            }
            return;
        }
        Grader.Earned most = requireNonNull(earned.get(best.get()));
        String full = Numbers.plain(grader.full());
        if (isFull(most, grader)) {
            if (!ScoreCheck.hasInvalidGroups(context)) {
                context.info(best.get().path(), "A student gets " + full + " of " + full + " points for this.");
            }
            for (SolutionRuns trial : accepted) {
                Grader.Earned own = requireNonNull(earned.get(trial));
                if (!isFull(own, grader)
                        && own.failure() == null
                        && !trial.solution().claimsAScore()) {
                    context.warning(
                            trial.path(),
                            "It earns " + Numbers.plain(own.points()) + " of " + full
                                    + " points. Declare that score, or move it to partially_accepted.");
                }
            }
        } else if (!isExplained(context, accepted)) {
            context.error(
                    FOLDER,
                    "No accepted solution earns the full score of " + full + ". The best, "
                            + best.get().path() + ", earns " + Numbers.plain(most.points())
                            + advice(most, grader));
        }
    }

    private static void checkWithoutSolution(CheckContext context, Grader grader)
            throws IOException, InterruptedException {
        ProblemType type = context.problem().type();
        String none = "No accepted solution runs here, ";
        String add = "Add an accepted solution in Java, Python or another language that umpire doctor lists";
        if (type.interactive() || (type.scoring() && !type.submitAnswer())) {
            context.error(FOLDER, none + "so nothing shows that the full score can be earned. " + add + ".");
            return;
        }
        context.announce("Grading the stored answers", 0, 1);
        AtomicBoolean faulted = new AtomicBoolean();
        Grader.Earned earned = grader.earned(testCase -> judgeStored(context, testCase, faulted));
        if (faulted.get()) {
            return;
        }
        if (!isFull(earned, grader)) {
            String failure = earned.failure();
            context.error(
                    FOLDER,
                    none + "and the stored answers earn " + Numbers.plain(earned.points()) + " of "
                            + Numbers.plain(grader.full()) + " points"
                            + (failure == null ? "" : ", with " + failure) + ". " + add + ", or mend "
                            + (failure == null ? "the scores and their bounds." : "the answer or the validator."));
        } else if (!type.submitAnswer() || (type.scoring() && context.hasOutputValidator())) {
            context.warning(
                    FOLDER,
                    none + "so nothing vouches for the stored answers, though they earn the full score. " + add + ".");
        }
    }

    /** An answer file need not be a valid output, so the case's {@code .out} file is preferred. */
    private static Outcome judgeStored(CheckContext context, TestCase testCase, AtomicBoolean faulted)
            throws IOException, InterruptedException {
        Path output = context.problem().root().resolve(testCase.path(".out"));
        try {
            return context.outcome(testCase, Bytes.of(Files.isRegularFile(output) ? output : testCase.answer()));
        } catch (ProblemFault fault) {
            if (!faulted.getAndSet(true)) {
                context.report(fault, "Judging the stored answer of " + testCase.name());
            }
            return Outcome.judgeError(fault.reason());
        }
    }

    private static boolean isFull(Grader.Earned earned, Grader grader) {
        return earned.points() > grader.full() - 0.005;
    }

    private static String advice(Grader.Earned earned, Grader grader) {
        String failure = earned.failure();
        if (failure == null) {
            return " although it passes every case. Add a solution that earns it all, or mend the scores and their bounds.";
        }
        return ", with " + failure + ". "
                + (failure.startsWith(Verdict.TLE.name())
                        ? "Speed it up, or raise the time limit of " + Numbers.seconds(grader.limit()) + "."
                        : "Mend it, or the case.");
    }

    /** Whether an error about the groups or about every accepted solution has already named the cause. */
    private static boolean isExplained(CheckContext context, List<SolutionRuns> accepted) {
        return ScoreCheck.hasInvalidGroups(context)
                || accepted.stream().allMatch(trial -> trial.hasFaulted() || context.hasErrorAt(trial.path()));
    }
}
