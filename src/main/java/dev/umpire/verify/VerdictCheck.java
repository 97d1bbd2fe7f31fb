package dev.umpire.verify;

import static java.util.Objects.requireNonNullElse;

import dev.umpire.judge.CaseResult;
import dev.umpire.judge.Verdict;
import dev.umpire.problemformat.Finding;
import dev.umpire.problemformat.Numbers;
import dev.umpire.problemformat.solution.Expectation;
import dev.umpire.problemformat.solution.Glob;
import dev.umpire.problemformat.solution.Solution;
import dev.umpire.problemformat.testdata.TestCase;
import java.io.IOException;
import java.time.Duration;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** Checks that a solution gets the verdicts that its folder and {@code submissions.yaml} expect. */
final class VerdictCheck {
    /** A slow solution is run past the limit to measure its margin, but by no more than this. */
    private static final Duration LONGEST_OVERRUN = Duration.ofSeconds(5);

    private final CheckContext context;
    private final SolutionRuns trial;
    private final List<TestCase> generated;
    private final List<TestCase> forPrograms;
    private final Duration limit;
    private final List<TestCase> stored;

    private VerdictCheck(CheckContext context, SolutionRuns trial, SeededCases seeds, Duration limit) {
        this.context = context;
        this.trial = trial;
        this.generated = seeds.all();
        this.forPrograms = seeds.some(0);
        this.limit = limit;
        this.stored = context.problem().data().root().cases().toList();
    }

    static void check(CheckContext context, List<SolutionRuns> trials, SeededCases seeds, Duration limit)
            throws IOException, InterruptedException {
        context.forEach(
                "Checking the verdicts", trials, trial -> new VerdictCheck(context, trial, seeds, limit).check());
        AnswerFileCheck.check(context, trials);
    }

    private void check() throws IOException, InterruptedException {
        Solution solution = trial.solution();
        boolean settled = !solution.overall().isEmpty()
                && !stored.isEmpty()
                && solution.overall()
                        .contains(asClaimed(trial.onStoredData(limit).verdict()));
        for (Expectation claim : solution.expectations()) {
            List<TestCase> cases = stored.stream()
                    .filter(testCase -> claim.cases().matches(testCase.name()))
                    .toList();
            if (settled || (onlyPermitted(claim, cases) && someRequired(claim, cases))) {
                checkMargin(claim, cases);
                checkMessage(claim, cases);
            }
        }
    }

    /** As on a scoreboard, too much memory counts as a crash and too much output as a wrong answer. */
    private static Expectation.Result asClaimed(Verdict verdict) {
        return switch (verdict) {
            case AC -> Expectation.Result.AC;
            case WA, OLE -> Expectation.Result.WA;
            case TLE -> Expectation.Result.TLE;
            case RTE, MLE, JE -> Expectation.Result.RTE;
            case CE -> Expectation.Result.CE;
        };
    }

    private Expectation.Result on(TestCase testCase) throws IOException, InterruptedException {
        return asClaimed(trial.result(testCase, limit).verdict());
    }

    private boolean onlyPermitted(Expectation claim, List<TestCase> cases) throws IOException, InterruptedException {
        // After a permitted timeout, the folder's other cases are skipped, since they would probably time out too.
        Set<String> tooSlowIn = new HashSet<>();
        for (TestCase testCase : claim.permitsAll() ? List.<TestCase>of() : cases) {
            String folder = FilenameUtils.getPath(testCase.name());
            if (tooSlowIn.contains(folder)) {
                continue;
            }
            if (on(testCase) == Expectation.Result.TLE && claim.permitted().contains(Expectation.Result.TLE)) {
                tooSlowIn.add(folder);
            } else if (on(testCase) == Expectation.Result.TLE) {
                // Retry once, because a busy machine can slow one run down.
                trial.run(testCase, limit);
            }
            if (!claim.permitted().contains(on(testCase))) {
                boolean slow = on(testCase) == Expectation.Result.TLE;
                trial.report(
                        slow && !claim.isTimed() ? Finding.Level.WARNING : Finding.Level.ERROR,
                        "It gets " + SolutionRuns.describe(trial.result(testCase, limit), testCase)
                                + ", but may get only "
                                + listed(claim.permitted()) + ". "
                                + (slow
                                        ? "Speed it up, or raise the time limit of " + Numbers.seconds(limit) + "."
                                        : "Mend it, or move it to the folder of its verdict."));
                return false;
            }
        }
        return true;
    }

    private boolean someRequired(Expectation claim, List<TestCase> cases) throws IOException, InterruptedException {
        List<TestCase> tried = claim.cases().equals(Glob.EVERYTHING)
                ? Stream.concat(
                                generated.stream()
                                        .filter(testCase ->
                                                trial.cached(testCase).isPresent()),
                                forPrograms.stream())
                        .toList()
                : List.of();
        List<TestCase> all = Stream.concat(cases.stream(), tried.stream()).toList();
        Set<Expectation.Result> seen = EnumSet.noneOf(Expectation.Result.class);
        for (TestCase testCase : all) {
            seen.add(on(testCase));
            if (claim.required().contains(on(testCase))) {
                return true;
            }
        }
        if (all.isEmpty() || trial.solution().isAccepted()) {
            return true;
        }
        if (claim.required().contains(Expectation.Result.TLE)
                && seen.equals(Set.of(Expectation.Result.AC))
                && !claim.required().contains(Expectation.Result.WA)) {
            trial.report(
                    Finding.Level.WARNING,
                    "It should be too slow, but fits the time limit of " + Numbers.seconds(limit)
                            + " on this machine, taking " + Numbers.seconds(slowest(all))
                            + ". Add a larger test case, lower the limit, or move it to accepted.");
        } else {
            trial.report(
                    Finding.Level.ERROR,
                    "It should get " + listed(claim.required())
                            + (claim.cases().equals(Glob.EVERYTHING)
                                    ? ""
                                    : " on " + claim.cases().text()) + ", but gets only " + listed(seen)
                            + ". Add a case that catches it, or move it to the folder of its verdict.");
        }
        return false;
    }

    private Duration slowest(List<TestCase> cases) {
        return trial.cached(cases.stream())
                .map(CaseResult::time)
                .max(Comparator.naturalOrder())
                .orElse(Duration.ZERO);
    }

    /** Warns if a slow solution only just misses the limit, because it would pass on a faster machine. */
    private void checkMargin(Expectation claim, List<TestCase> cases) throws IOException, InterruptedException {
        if (!claim.isTimed() || !claim.required().equals(Set.of(Expectation.Result.TLE))) {
            return;
        }
        double margin = context.problem().limits().timing().margin();
        Duration safe = Duration.ofMillis(Math.min(
                (long) (limit.toMillis() * margin), limit.plus(LONGEST_OVERRUN).toMillis()));
        for (TestCase testCase : cases) {
            if (on(testCase) == Expectation.Result.TLE
                    && (trial.result(testCase, limit).stalled()
                            || trial.run(testCase, safe).verdict() == Verdict.TLE)) {
                return;
            }
        }
        if (slowest(cases).compareTo(limit) > 0) {
            trial.report(
                    Finding.Level.WARNING,
                    "It takes " + Numbers.seconds(slowest(cases)) + ", too close to the time limit of "
                            + Numbers.seconds(limit)
                            + " to be sure of failing on a faster machine. Add a larger test case.");
        }
    }

    private void checkMessage(Expectation claim, List<TestCase> cases) throws IOException, InterruptedException {
        String sought = claim.message();
        if (sought == null) {
            return;
        }
        for (TestCase testCase : cases) {
            if (requireNonNullElse(trial.result(testCase, limit).outcome().staffMessage(), "")
                    .contains(sought)) {
                return;
            }
        }
        trial.report(
                Finding.Level.WARNING,
                "No message of the validator contains '" + sought + "', as submissions.yaml expects.");
    }

    private static String listed(Set<Expectation.Result> results) {
        return results.stream().sorted().map(Enum::name).collect(Collectors.joining(" or "));
    }
}
