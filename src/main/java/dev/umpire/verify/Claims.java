package dev.umpire.verify;

import static java.util.Objects.requireNonNullElse;

import dev.umpire.judge.CaseResult;
import dev.umpire.judge.GroupJudge;
import dev.umpire.judge.Verdict;
import dev.umpire.problemformat.Expectation;
import dev.umpire.problemformat.Finding;
import dev.umpire.problemformat.Glob;
import dev.umpire.problemformat.Numbers;
import dev.umpire.problemformat.Solution;
import dev.umpire.problemformat.TestCase;
import dev.umpire.problemformat.TestData;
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

/** Holds one solution to what its folder and {@code submissions.yaml} claim. */
final class Claims {
    /** A solution that is too slow is run past the limit to see by how much, but no further past it than this. */
    private static final Duration LONGEST_OVERRUN = Duration.ofSeconds(5);

    private static final double SCORE_TOLERANCE = 1e-4;

    private final Bench bench;
    private final Trial trial;
    private final List<TestCase> generated;
    private final Duration limit;
    private final List<TestCase> stored;

    /** After a solution that should be too slow has passed, its score is off for the same reason. */
    private Finding.Level scoreLevel = Finding.Level.ERROR;

    private Claims(Bench bench, Trial trial, List<TestCase> generated, Duration limit) {
        this.bench = bench;
        this.trial = trial;
        this.generated = generated;
        this.limit = limit;
        this.stored = bench.problem().data().root().cases().toList();
    }

    static void check(Bench bench, List<Trial> trials, Seeds seeds, Duration limit)
            throws IOException, InterruptedException {
        List<TestCase> generated = seeds.all();
        bench.forEach("Checking the verdicts", trials, trial -> new Claims(bench, trial, generated, limit).check());
        Answers.check(bench, trials);
    }

    private void check() throws IOException, InterruptedException {
        Solution solution = trial.solution();
        boolean settled = !solution.overall().isEmpty()
                && !stored.isEmpty()
                && solution.overall().contains(asClaimed(trial.whole(limit).verdict()));
        for (Expectation claim : solution.expectations()) {
            List<TestCase> cases = stored.stream()
                    .filter(testCase -> claim.cases().matches(testCase.name()))
                    .toList();
            if (settled || (onlyPermitted(claim, cases) && someRequired(claim, cases))) {
                checkMargin(claim, cases);
                checkMessage(claim, cases);
            }
        }
        for (Expectation claim : solution.expectations()) {
            checkScore(claim);
        }
        if (solution.partial() && !stored.isEmpty()) {
            checkPartial();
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
        // The rest of a folder in which it has timed out would only take as long again.
        Set<String> tooSlowIn = new HashSet<>();
        for (TestCase testCase : claim.permitsAll() ? List.<TestCase>of() : cases) {
            String folder = FilenameUtils.getPath(testCase.name());
            if (tooSlowIn.contains(folder)) {
                continue;
            }
            if (on(testCase) == Expectation.Result.TLE && claim.permitted().contains(Expectation.Result.TLE)) {
                tooSlowIn.add(folder);
            } else if (on(testCase) == Expectation.Result.TLE) {
                // A busy machine can slow one run down.
                trial.run(testCase, limit);
            }
            if (!claim.permitted().contains(on(testCase))) {
                boolean slow = on(testCase) == Expectation.Result.TLE;
                report(
                        slow && !claim.timed() ? Finding.Level.WARNING : Finding.Level.ERROR,
                        "It gets " + Trial.describe(trial.result(testCase, limit), testCase) + ", but may get only "
                                + listed(claim.permitted()) + ". "
                                + (slow
                                        ? "Speed it up, or raise the time limit of " + Numbers.seconds(limit) + "."
                                        : "Mend it, or move it to the folder of its verdict."));
                scoreLevel = Finding.Level.INFO;
                return false;
            }
        }
        return true;
    }

    private boolean someRequired(Expectation claim, List<TestCase> cases) throws IOException, InterruptedException {
        List<TestCase> tried = claim.cases().equals(Glob.EVERYTHING)
                ? generated.stream()
                        .filter(testCase -> trial.known(testCase).isPresent())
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
            scoreLevel = Finding.Level.INFO;
            report(
                    Finding.Level.WARNING,
                    "It should be too slow, but fits the time limit of " + Numbers.seconds(limit)
                            + " on this machine, taking " + Numbers.seconds(slowest(all))
                            + ". Add a larger test case, lower the limit, or move it to accepted.");
        } else {
            report(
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
        return cases.stream()
                .flatMap(testCase -> trial.known(testCase).stream())
                .map(CaseResult::time)
                .max(Comparator.naturalOrder())
                .orElse(Duration.ZERO);
    }

    /** A limit that a slow solution only just misses would let it through on a faster machine. */
    private void checkMargin(Expectation claim, List<TestCase> cases) throws IOException, InterruptedException {
        if (!claim.timed() || !claim.required().equals(Set.of(Expectation.Result.TLE))) {
            return;
        }
        double margin = bench.problem().limits().timing().margin();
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
            report(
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
        report(
                Finding.Level.WARNING,
                "No message of the validator contains '" + sought + "', as submissions.yaml expects.");
    }

    private void checkScore(Expectation claim) throws IOException, InterruptedException {
        if (claim.score().isEmpty()
                || !bench.problem().type().scoring()
                || bench.problem().data().casesIn(TestData.SECRET).isEmpty()) {
            return;
        }
        String group =
                claim.cases().equals(Glob.EVERYTHING) ? "" : claim.cases().text();
        GroupJudge.Result result = trial.graded(limit).get(group);
        double least = claim.score().get(0);
        double most = claim.score().get(1);
        if (result != null && (result.score() < least - SCORE_TOLERANCE || result.score() > most + SCORE_TOLERANCE)) {
            report(
                    scoreLevel,
                    "It scores " + Numbers.plain(result.score()) + (group.isEmpty() ? "" : " on " + group)
                            + ", but submissions.yaml says " + Numbers.plain(least)
                            + (least == most ? "" : " to " + Numbers.plain(most)) + ". Mend one of them.");
        }
    }

    /** Partial solutions are often just slow ones, so which groups they pass depends on the machine. */
    private void checkPartial() throws IOException, InterruptedException {
        GroupJudge.Result whole = trial.whole(limit);
        Double full = bench.problem().data().root().fullScore();
        if (whole.score() <= 0) {
            boolean slow = stored.stream()
                    .flatMap(testCase -> trial.known(testCase).stream())
                    .anyMatch(result -> result.under(limit).verdict() == Verdict.TLE);
            report(
                    slow ? Finding.Level.WARNING : Finding.Level.ERROR,
                    "It should earn part of the score, but gets " + whole.verdict()
                            + " and earns nothing. Mend it, or move it to the folder of its verdict.");
        } else if (full != null && whole.score() >= full - SCORE_TOLERANCE) {
            report(
                    Finding.Level.WARNING,
                    "It should earn only part of the score, but earns all of it on this machine. Add a harder test case.");
        }
    }

    private void report(Finding.Level level, String message) {
        if (!trial.hasFaulted()) {
            bench.findings().add(new Finding(level, trial.path(), message));
        }
    }

    private static String listed(Set<Expectation.Result> results) {
        return results.stream().sorted().map(Enum::name).collect(Collectors.joining(" or "));
    }
}
