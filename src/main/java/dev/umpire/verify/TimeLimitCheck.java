package dev.umpire.verify;

import static java.util.Objects.requireNonNullElse;

import dev.umpire.judge.CaseResult;
import dev.umpire.judge.Verdict;
import dev.umpire.judge.cases.SecretCases;
import dev.umpire.problemformat.Format;
import dev.umpire.problemformat.Numbers;
import dev.umpire.problemformat.ProblemPackage;
import dev.umpire.problemformat.Timing;
import dev.umpire.problemformat.solution.Expectation;
import dev.umpire.problemformat.solution.Solution;
import dev.umpire.problemformat.testdata.TestCase;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** Runs the solutions that must fit the time limit, and derives the limit if the package gives none. */
final class TimeLimitCheck {
    /** The timeout of a run while the limit is not yet known. */
    private static final Duration LONGEST_RUN = Duration.ofSeconds(30);

    private static final int GENERATED_PER_PART = 2;

    /** The legacy format derives a limit with a factor of 5, but a given limit needs only this much headroom. */
    private static final double LEGACY_HEADROOM = 2;

    private record Timed(SolutionRuns trial, TestCase testCase) {
        Optional<Duration> time() {
            return trial.cached(testCase)
                    .filter(result -> result.verdict() != Verdict.TLE)
                    .map(CaseResult::time);
        }

        /** The CPU time of the run or, if it was stopped, the time that it was allowed. */
        Duration taken() {
            return trial.cached(testCase).orElseThrow().time();
        }
    }

    private TimeLimitCheck() {}

    static Duration determine(CheckContext context, List<SolutionRuns> trials, SeededCases seeds)
            throws IOException, InterruptedException {
        ProblemPackage problem = context.problem();
        Timing timing = problem.limits().timing();
        // A submit-answer problem has no time limit. Its solutions only show that the answers can be computed.
        Duration given = problem.type().submitAnswer() ? problem.limits().validationTime() : timing.given();
        int perPart =
                problem.data().hasSecretCases() || problem.generatorPrograms().isEmpty()
                        ? GENERATED_PER_PART
                        : SecretCases.FROM_A_PROGRAM;
        List<Timed> runs = new ArrayList<>();
        for (SolutionRuns trial : trials) {
            runs.addAll(storedRuns(problem, trial));
            if (given == null) {
                runs.addAll(generatedRuns(trial, seeds.some(perPart)));
            }
        }
        Set<SolutionRuns> tooSlow = ConcurrentHashMap.newKeySet();
        context.forEach("Running the solutions", runs, run -> {
            if (!tooSlow.contains(run.trial())
                    && run.trial()
                                    .result(run.testCase(), requireNonNullElse(given, LONGEST_RUN))
                                    .verdict()
                            == Verdict.TLE) {
                tooSlow.add(run.trial());
            }
        });
        if (given != null) {
            return given;
        }
        return runs.stream()
                .flatMap(run -> run.time().stream())
                .max(Comparator.naturalOrder())
                .map(timing::limitFor)
                .orElse(Timing.FALLBACK);
    }

    private static List<Timed> storedRuns(ProblemPackage problem, SolutionRuns trial) {
        return problem.data()
                .root()
                .cases()
                .filter(testCase -> mustBeFast(problem.format(), trial.solution(), testCase))
                .map(testCase -> new Timed(trial, testCase))
                .toList();
    }

    private static List<Timed> generatedRuns(SolutionRuns trial, List<TestCase> generated) {
        return trial.solution().isAccepted()
                ? generated.stream().map(testCase -> new Timed(trial, testCase)).toList()
                : List.of();
    }

    /** In formats before 2025-09, only accepted solutions count toward the limit by default. */
    private static boolean mustBeFast(Format format, Solution solution, TestCase testCase) {
        boolean countsByDefault = format == Format.CURRENT || solution.isAccepted();
        return solution.expectations().stream()
                .anyMatch(claim -> (countsByDefault ? claim.isTimed() : claim.timed() == Expectation.Timed.ON_REQUEST)
                        && !claim.permitted().contains(Expectation.Result.TLE)
                        && claim.cases().matches(testCase.name()));
    }

    /**
     * Reports the limit and the slowest run that must fit it, and warns of too little headroom. It reads only cached
     * results, so it comes after the steps that run solutions.
     */
    static void report(CheckContext context, List<SolutionRuns> trials, SeededCases seeds, Duration limit) {
        ProblemPackage problem = context.problem();
        if (problem.type().submitAnswer()) {
            return;
        }
        Timing timing = problem.limits().timing();
        List<Timed> runs = trials.stream()
                .flatMap(trial ->
                        Stream.concat(storedRuns(problem, trial).stream(), generatedRuns(trial, seeds.all()).stream()))
                .filter(run -> run.trial().cached(run.testCase()).isPresent())
                .toList();
        String origin = timing.given() != null
                ? "as given"
                : runs.stream().anyMatch(run -> run.time().isPresent())
                        ? "derived on this machine"
                        : "for want of a solution to measure";
        Optional<Timed> slowest = runs.stream().max(Comparator.comparing(Timed::taken));
        context.info(
                "problem.yaml",
                "The time limit is " + Numbers.seconds(limit) + ", " + origin + "."
                        + slowest.map(TimeLimitCheck::describe).orElse(""));
        double headroom =
                problem.format() == Format.LEGACY ? Math.min(timing.headroom(), LEGACY_HEADROOM) : timing.headroom();
        slowest.filter(run -> timing.given() != null && run.time().isPresent())
                .filter(run ->
                        run.taken().compareTo(limit) <= 0 && run.taken().toMillis() * headroom > limit.toMillis())
                .ifPresent(run -> context.warning(
                        run.trial().path(),
                        "It takes " + Numbers.seconds(run.taken()) + " on "
                                + run.testCase().name()
                                + ", too close to the time limit of " + Numbers.seconds(limit)
                                + " to be sure of passing on a slower machine. The limit should be at least "
                                + Numbers.plain(headroom) + " times that."));
    }

    private static String describe(Timed slowest) {
        return " The slowest run that must fit it " + (slowest.time().isPresent() ? "took " : "was stopped after ")
                + Numbers.seconds(slowest.taken()) + ": " + slowest.trial().path() + " on "
                + slowest.testCase().name() + ".";
    }
}
