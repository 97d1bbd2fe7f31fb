package dev.umpire.verify;

import static java.util.Objects.requireNonNullElse;

import dev.umpire.judge.CaseResult;
import dev.umpire.judge.Verdict;
import dev.umpire.problemformat.Expectation;
import dev.umpire.problemformat.Format;
import dev.umpire.problemformat.Numbers;
import dev.umpire.problemformat.ProblemPackage;
import dev.umpire.problemformat.Solution;
import dev.umpire.problemformat.TestCase;
import dev.umpire.problemformat.Timing;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Runs the solutions that must be fast enough, and settles the time limit. */
final class TimeLimit {
    /** What such a solution may take while the limit is not yet known. */
    private static final Duration LONGEST_RUN = Duration.ofSeconds(30);

    private static final int GENERATED_PER_PART = 2;

    private record Timed(Trial trial, TestCase testCase) {
        Optional<Duration> time() {
            return trial.known(testCase)
                    .filter(result -> result.verdict() != Verdict.TLE)
                    .map(CaseResult::time);
        }
    }

    private TimeLimit() {}

    static Duration settle(Bench bench, List<Trial> trials, Seeds seeds) throws IOException, InterruptedException {
        ProblemPackage problem = bench.problem();
        Timing timing = problem.limits().timing();
        // Where answers are submitted, the solutions only show that the answers can be had.
        Duration given = problem.type().submitAnswer() ? problem.limits().validationTime() : timing.given();
        List<Timed> runs = new ArrayList<>();
        for (Trial trial : trials) {
            problem.data()
                    .root()
                    .cases()
                    .filter(testCase -> mustBeFast(problem.format(), trial.solution(), testCase))
                    .forEach(testCase -> runs.add(new Timed(trial, testCase)));
            if (trial.solution().isAccepted() && given == null) {
                seeds.some(GENERATED_PER_PART).forEach(testCase -> runs.add(new Timed(trial, testCase)));
            }
        }
        Set<Trial> tooSlow = ConcurrentHashMap.newKeySet();
        bench.forEach("Running the solutions", runs, run -> {
            if (!tooSlow.contains(run.trial())
                    && run.trial()
                                    .result(run.testCase(), requireNonNullElse(given, LONGEST_RUN))
                                    .verdict()
                            == Verdict.TLE) {
                tooSlow.add(run.trial());
            }
        });
        Optional<Timed> slowest = runs.stream()
                .filter(run -> run.time().isPresent())
                .max(Comparator.comparing(run -> run.time().orElseThrow()));
        Duration limit = given != null
                ? given
                : slowest.flatMap(Timed::time).map(timing::limitFor).orElse(Timing.FALLBACK);
        if (!problem.type().submitAnswer()) {
            bench.findings().info("problem.yaml", explanation(limit, given != null, slowest));
        }
        return limit;
    }

    /** Before 2025-09 only the accepted solutions counted. */
    private static boolean mustBeFast(Format format, Solution solution, TestCase testCase) {
        return (format == Format.CURRENT || solution.isAccepted())
                && solution.expectations().stream()
                        .anyMatch(claim -> claim.timed()
                                && !claim.permitted().contains(Expectation.Result.TLE)
                                && claim.cases().matches(testCase.name()));
    }

    private static String explanation(Duration limit, boolean given, Optional<Timed> slowest) {
        String origin = given
                ? "as given"
                : slowest.isPresent() ? "derived on this machine" : "for want of a solution to measure";
        return "The time limit is " + Numbers.seconds(limit) + ", " + origin + "."
                + slowest.map(run -> " The slowest run that must fit it took "
                                + Numbers.seconds(run.time().orElseThrow()) + ": "
                                + run.trial().path() + " on " + run.testCase().name() + ".")
                        .orElse("");
    }
}
