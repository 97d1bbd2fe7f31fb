package dev.umpire.verify;

import static java.util.Objects.requireNonNullElse;

import dev.umpire.judge.CaseResult;
import dev.umpire.judge.Verdict;
import dev.umpire.judge.cases.JudgedCases;
import dev.umpire.judge.source.PartScores;
import dev.umpire.problemformat.Finding;
import dev.umpire.problemformat.Numbers;
import dev.umpire.problemformat.ProblemPackage;
import dev.umpire.problemformat.solution.Expectation;
import dev.umpire.problemformat.solution.Glob;
import dev.umpire.problemformat.solution.Solution;
import dev.umpire.problemformat.testdata.Dialect;
import dev.umpire.problemformat.testdata.Grading;
import dev.umpire.problemformat.testdata.TestData;
import dev.umpire.problemformat.testdata.TestGroup;
import java.io.IOException;
import java.util.List;

/** Checks that a solution gets its declared scores, and that a student's points follow the package's rules. */
final class ScoreCheck {
    static final double TOLERANCE = 1e-4;

    private final CheckContext context;
    private final ProblemPackage problem;
    private final TestGroup stored;
    private final SolutionRuns trial;
    private final Grader grader;

    /** The level of a wrong score. It is only INFO if an error about the verdict already gives the cause. */
    private final Finding.Level level;

    private ScoreCheck(CheckContext context, SolutionRuns trial, Grader grader) {
        this.context = context;
        this.problem = context.problem();
        this.stored = problem.data().root();
        this.trial = trial;
        this.grader = grader;
        this.level = context.hasErrorAt(trial.path()) ? Finding.Level.INFO : Finding.Level.ERROR;
    }

    static void check(CheckContext context, List<SolutionRuns> trials, Grader grader)
            throws IOException, InterruptedException {
        if (!hasInvalidGroups(context)) {
            context.forEach("Checking the scores", trials, trial -> new ScoreCheck(context, trial, grader).check());
        }
    }

    /** Whether a test group's YAML file has an error, which makes the scores meaningless. */
    static boolean hasInvalidGroups(CheckContext context) {
        return context.findings().errors().stream()
                .anyMatch(error -> error.path().matches("data/(.*/)?(testdata|test_group)\\.yaml"));
    }

    private void check() throws IOException, InterruptedException {
        Solution solution = trial.solution();
        if (!problem.type().scoring()) {
            if (solution.claimsAScore() || solution.partial()) {
                trial.report(
                        Finding.Level.WARNING,
                        "It claims a score, which it cannot have without 'type: scoring' in problem.yaml.");
            }
            return;
        }
        Double tagged = solution.taggedScore();
        if (tagged != null) {
            checkWhole(List.of(tagged, tagged), "@EXPECTED_SCORE@");
        }
        for (Expectation claim : solution.expectations()) {
            if (!claim.score().isEmpty() && claim.cases().equals(Glob.EVERYTHING)) {
                checkWhole(claim.score(), "submissions.yaml");
            } else if (!claim.score().isEmpty()) {
                checkGroups(claim);
            }
        }
        if (solution.partial()) {
            checkPartial();
        }
        if (problem.generatedParts().isEmpty()) {
            checkPoints();
        }
        checkScoredRejections();
    }

    private void checkWhole(List<Double> range, String source) throws IOException, InterruptedException {
        Double full = stored.group(TestData.SECRET)
                .filter(unused -> JudgedCases.hasRulesOfItsOwn(problem))
                .map(TestGroup::fullScore)
                .orElse(null);
        double earned = grader.earned(trial).points();
        double score = full == null || problem.type().submitAnswer()
                ? earned
                : grader.scores(trial).scoreOf("");
        boolean hasFurtherCases =
                problem.umpire().description() != null || problem.umpire().drills() != null;
        if (holds(range, score, hasFurtherCases && full != null ? " on the stored cases" : "", source)
                && full != null
                && !problem.generatedParts().isEmpty()
                && Math.abs(score * grader.full() - earned * full) > grader.rounding() * full) {
            trial.report(
                    Finding.Level.WARNING,
                    "It scores " + Numbers.plain(score) + " of " + Numbers.plain(full) + " as declared, but a student"
                            + " gets " + Numbers.plain(earned) + " of " + Numbers.plain(grader.full())
                            + " points for it. Give each part a group in data/secret that is worth its points.");
        }
    }

    private void checkGroups(Expectation claim) throws IOException, InterruptedException {
        List<String> groups = stored.allGroups()
                .map(TestGroup::name)
                .filter(claim.cases()::names)
                .toList();
        if (groups.isEmpty()) {
            trial.report(
                    Finding.Level.WARNING,
                    "submissions.yaml gives it a score on " + claim.cases().text()
                            + ", which is no test group, so that is not checked.");
        }
        for (String group : groups) {
            holds(claim.score(), grader.scores(trial).scoreOf(group), " on " + group, "submissions.yaml");
        }
    }

    private boolean holds(List<Double> range, double score, String where, String source) {
        double least = range.get(0);
        double most = range.get(1);
        if (score >= least - TOLERANCE && score <= most + TOLERANCE) {
            return true;
        }
        boolean mayBeDomjudges = source.startsWith("@") && problem.type().dialect() != Dialect.DOMJUDGE;
        trial.report(
                level,
                "It scores " + Numbers.plain(score) + where + ", but " + source + " says " + Numbers.plain(least)
                        + (least == most ? "" : " to " + Numbers.plain(most)) + ". Mend one of them."
                        + (mayBeDomjudges
                                ? " The package is scored as on Kattis. For DOMjudge's scores, data and data/secret each"
                                        + " need a testdata.yaml, and the package no key or flag that only Kattis has."
                                : ""));
        return false;
    }

    /** Partial solutions are often just slow, so a result that depends on the machine is only a warning. */
    private void checkPartial() throws IOException, InterruptedException {
        Grader.Earned earned = grader.earned(trial);
        if (earned.points() <= 0) {
            boolean slow = trial.cached(stored.cases())
                    .anyMatch(result -> result.under(grader.limit()).verdict() == Verdict.TLE);
            trial.report(
                    slow ? Finding.Level.WARNING : level,
                    "It should earn part of the score, but gets " + requireNonNullElse(earned.failure(), "AC")
                            + " and earns nothing. Mend it, or move it to the folder of its verdict.");
        } else if (earned.points() >= grader.full() - TOLERANCE) {
            trial.report(
                    Finding.Level.WARNING,
                    "It should earn only part of the score, but earns all of it on this machine. Add a harder test case.");
        }
    }

    /** If the parts come from the test groups, a student's points must equal the score without the samples. */
    private void checkPoints() throws IOException, InterruptedException {
        if (problem.type().submitAnswer()) {
            return;
        }
        PartScores scores = grader.scores(trial);
        double score = scores.scoreOf("");
        double samples = stored.grading().ignoresSample() || stored.grading().aggregation() != Grading.Aggregation.SUM
                ? 0
                : scores.scoreOf(TestData.SAMPLE);
        if (samples > 0) {
            context.warning(
                    "data/sample",
                    "The samples add to the package's score, but earn no points here. Add 'ignore_sample' to"
                            + " the grader_flags in data/testdata.yaml, or give them 'accept_score: 0'.");
        }
        double given = scores.points().doubleValue();
        if (Math.abs(Math.max(0, score - samples) - given) > grader.rounding()) {
            trial.report(
                    level,
                    "The package's rules score it " + Numbers.plain(score) + ", but a student would get "
                            + Numbers.plain(given) + " points for it. Raise the 'range' of each group that it passes,"
                            + " and keep the samples out with 'ignore_sample'.");
        }
    }

    private void checkScoredRejections() {
        boolean any = trial.cached(stored.cases())
                .map(CaseResult::outcome)
                .anyMatch(outcome -> outcome.verdict() != Verdict.AC && requireNonNullElse(outcome.score(), 0.0) > 0);
        if (any && problem.type().dialect() != Dialect.DOMJUDGE) {
            context.warning(
                    problem.validators().output().get(0),
                    "This writes a score for an output that it rejects. That score does not count; exit with 42"
                            + " to give it.");
        }
    }
}
