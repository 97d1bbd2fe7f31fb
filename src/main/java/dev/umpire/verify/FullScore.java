package dev.umpire.verify;

import static java.util.Objects.requireNonNull;

import dev.umpire.judge.Bytes;
import dev.umpire.judge.Outcome;
import dev.umpire.judge.ProblemFault;
import dev.umpire.judge.Verdict;
import dev.umpire.problemformat.Numbers;
import dev.umpire.problemformat.ProblemType;
import dev.umpire.problemformat.testdata.TestCase;
import dev.umpire.run.language.Language;
import dev.umpire.run.language.Languages;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Collectors;

/**
 * Proves that the full score can be earned: some accepted solution must earn it, as a student's program would. Where
 * none runs, the stored answers must.
 */
final class FullScore {
    private static final String FOLDER = "submissions/accepted";

    private FullScore() {}

    static void check(Bench bench, List<Trial> trials, Points points) throws IOException, InterruptedException {
        List<Trial> accepted =
                trials.stream().filter(trial -> trial.solution().isAccepted()).toList();
        Map<Trial, Points.Earned> earned = new ConcurrentHashMap<>();
        bench.forEach("Grading the accepted solutions", accepted, trial -> earned.put(trial, points.atWorst(trial)));
        Optional<Trial> best = accepted.stream()
                .max(Comparator.comparingDouble(
                        trial -> requireNonNull(earned.get(trial)).points()));
        if (best.isEmpty()) {
            // A reference that does not run has been reported.
            if (bench.problem().umpire().reference() == null) {
                checkWithoutSolution(bench, points);
            }
            return;
        }
        Points.Earned most = requireNonNull(earned.get(best.get()));
        String full = Numbers.plain(points.full());
        if (isFull(most, points)) {
            if (!ScoreClaims.hasUnsoundGroups(bench)) {
                bench.findings()
                        .info(best.get().path(), "A student gets " + full + " of " + full + " points for this.");
            }
            for (Trial trial : accepted) {
                Points.Earned own = requireNonNull(earned.get(trial));
                if (!isFull(own, points)
                        && own.failure() == null
                        && !trial.solution().claimsAScore()) {
                    bench.findings()
                            .warning(
                                    trial.path(),
                                    "It earns " + Numbers.plain(own.points()) + " of " + full
                                            + " points. Declare that score, or move it to partially_accepted.");
                }
            }
        } else if (!isExplained(bench, accepted)) {
            bench.findings()
                    .error(
                            FOLDER,
                            "No accepted solution earns the full score of " + full + ". The best, "
                                    + best.get().path() + ", earns " + Numbers.plain(most.points())
                                    + advice(most, points));
        }
    }

    private static void checkWithoutSolution(Bench bench, Points points) throws IOException, InterruptedException {
        ProblemType type = bench.problem().type();
        String none = "No accepted solution runs here, ";
        String add = "Add an accepted solution in "
                + Languages.ALL.stream().map(Language::name).collect(Collectors.joining(" or "));
        if (type.interactive() || (type.scoring() && !type.submitAnswer())) {
            bench.findings().error(FOLDER, none + "so nothing shows that the full score can be earned. " + add + ".");
            return;
        }
        bench.announce("Grading the stored answers", 0, 1);
        AtomicBoolean faulted = new AtomicBoolean();
        Points.Earned earned = points.earned(testCase -> judgeStored(bench, testCase, faulted));
        if (faulted.get()) {
            return;
        }
        if (!isFull(earned, points)) {
            String failure = earned.failure();
            bench.findings()
                    .error(
                            FOLDER,
                            none + "and the stored answers earn " + Numbers.plain(earned.points()) + " of "
                                    + Numbers.plain(points.full()) + " points"
                                    + (failure == null ? "" : ", with " + failure) + ". " + add + ", or mend "
                                    + (failure == null
                                            ? "the scores and their bounds."
                                            : "the answer or the validator."));
        } else if (!type.submitAnswer()
                || (type.scoring() && !bench.problem().validators().output().isEmpty())) {
            bench.findings()
                    .warning(
                            FOLDER,
                            none + "so nothing vouches for the stored answers, though they earn the full score. " + add
                                    + ".");
        }
    }

    /** An answer file need not have the form of an output, so a case's {@code .out} file goes first. */
    private static Outcome judgeStored(Bench bench, TestCase testCase, AtomicBoolean faulted)
            throws IOException, InterruptedException {
        Path output = bench.problem().root().resolve(testCase.path(".out"));
        try {
            return bench.outcome(testCase, Bytes.of(Files.isRegularFile(output) ? output : testCase.answer()));
        } catch (ProblemFault fault) {
            if (!faulted.getAndSet(true)) {
                bench.report(fault, "Judging the stored answer of " + testCase.name());
            }
            return Outcome.judgeError(fault.reason());
        }
    }

    private static boolean isFull(Points.Earned earned, Points points) {
        return earned.points() > points.full() - 0.005;
    }

    private static String advice(Points.Earned earned, Points points) {
        String failure = earned.failure();
        if (failure == null) {
            return " although it passes every case. Add a solution that earns it all, or mend the scores and their bounds.";
        }
        return ", with " + failure + ". "
                + (failure.startsWith(Verdict.TLE.name())
                        ? "Speed it up, or raise the time limit of " + Numbers.seconds(points.limit()) + "."
                        : "Mend it, or the case.");
    }

    /** Whether an error about the groups or about every accepted solution has already named the cause. */
    private static boolean isExplained(Bench bench, List<Trial> accepted) {
        return ScoreClaims.hasUnsoundGroups(bench)
                || accepted.stream().allMatch(trial -> trial.hasFaulted() || bench.hasErrorAt(trial.path()));
    }
}
