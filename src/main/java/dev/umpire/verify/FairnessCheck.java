package dev.umpire.verify;

import dev.umpire.judge.CaseResult;
import dev.umpire.judge.Verdict;
import dev.umpire.problemformat.Numbers;
import dev.umpire.problemformat.solution.Solution;
import dev.umpire.problemformat.testdata.TestCase;
import dev.umpire.problemformat.yaml.UmpireYaml;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BooleanSupplier;

/** Runs the solutions on the generated cases, to check that passing does not depend on the seed. */
final class FairnessCheck {
    /** The share of seeds on which a wrong solution may pass every part. */
    private static final double TOLERATED_SLIPS = 0.05;

    /** If a wrong solution passes on only a few seeds, it is tried on this many to estimate the share. */
    private static final int SEEDS_IN_DOUBT = 100;

    /** The cases per part for solutions that need not run on every seed. */
    private static final int FEW = 2;

    /** The cases per part for a brute-force solution, which confirms the answers independently but is slow. */
    private static final int SEVERAL = 10;

    private record PlannedRun(SolutionRuns trial, TestCase testCase) {}

    private final CheckContext context;
    private final SeededCases seeds;
    private final Duration limit;

    private FairnessCheck(CheckContext context, SeededCases seeds, Duration limit) {
        this.context = context;
        this.seeds = seeds;
        this.limit = limit;
    }

    static void check(CheckContext context, List<SolutionRuns> trials, SeededCases seeds, Duration limit)
            throws IOException, InterruptedException {

        FairnessCheck fairness = new FairnessCheck(context, seeds, limit);
        fairness.checkSlips(
                trials.stream().filter(trial -> trial.solution().isWrong()).toList());
        fairness.checkAgreement(trials);
        if (!seeds.students().isEmpty()) {
            context.info(
                    UmpireYaml.PATH,
                    "Each part was tried with " + seeds.students().size()
                            + (seeds.students().size() == 1 ? " seed." : " seeds."));
        }
    }

    /** An accepted solution may run past the time limit, because a slow one can still confirm the answers. */
    static Duration generous(Duration limit) {
        return Collections.max(List.of(limit, Duration.ofSeconds(10)));
    }

    private void checkAgreement(List<SolutionRuns> trials) throws IOException, InterruptedException {
        List<PlannedRun> runs = new ArrayList<>();
        for (SolutionRuns trial : trials) {
            // The reference made the answers, so a few runs are enough to show that it is deterministic and accepted.
            boolean isReference = trial.path().equals(context.problem().umpire().reference());
            boolean onAll = trial.solution().isAccepted()
                    && (!isReference || context.problem().type().interactive());
            (onAll
                            ? seeds.all()
                            : trial.solution().isNeverWrong()
                                    ? seeds.some(isReference ? FEW : SEVERAL)
                                    : seeds.first(FEW))
                    .forEach(testCase -> runs.add(new PlannedRun(trial, testCase)));
        }
        Set<SolutionRuns> finished = ConcurrentHashMap.newKeySet();
        context.forEach("Comparing the solutions", runs, run -> {
            if (!finished.contains(run.trial())) {
                judge(run, () -> finished.add(run.trial()));
            }
        });
    }

    /** {@code finish} cancels the solution's remaining runs, and returns false if they were already cancelled. */
    private void judge(PlannedRun run, BooleanSupplier finish) throws IOException, InterruptedException {
        SolutionRuns trial = run.trial();
        Solution solution = trial.solution();
        CaseResult result = trial.result(run.testCase(), solution.isAccepted() ? generous(limit) : limit);
        Verdict verdict = result.verdict();
        boolean disagrees = solution.isAccepted()
                ? verdict != Verdict.AC && verdict != Verdict.TLE
                : verdict == Verdict.WA && solution.isNeverWrong();
        if (disagrees && !trial.hasFaulted() && finish.getAsBoolean()) {
            reportDisagreement(trial, SolutionRuns.describe(result, run.testCase()));
        } else if (result.under(limit).verdict() == Verdict.TLE && finish.getAsBoolean() && solution.isAccepted()) {
            context.warning(
                    trial.path(),
                    "On generated inputs this is slower than the time limit of " + Numbers.seconds(limit)
                            + ". Raise the limit, or make them smaller.");
        }
    }

    private void reportDisagreement(SolutionRuns trial, String result) {
        List<String> checkers = context.problem().validators().output();
        if (!checkers.isEmpty()
                && trial.path().equals(context.problem().umpire().reference())) {
            context.error(
                    checkers.get(0), "With this, the reference itself gets " + result + ". One of the two is wrong.");
        } else {
            context.error(
                    trial.path(),
                    "This disagrees with the reference: it gets " + result + ". One of the two is wrong, or "
                            + (checkers.isEmpty()
                                    ? "there are several right answers and the problem needs an output validator."
                                    : checkers.get(0) + " is."));
        }
    }

    private void checkSlips(List<SolutionRuns> wrong) throws IOException, InterruptedException {
        List<List<TestCase>> students = seeds.students();
        boolean canExtend = students.size() == seeds.count() && students.size() < SEEDS_IN_DOUBT;
        runAll(wrong, students);
        List<SolutionRuns> doubtful = new ArrayList<>();
        for (SolutionRuns trial : wrong) {
            int slips = slips(trial, students);
            if (canExtend && slips > 0 && slips <= Math.min(TOLERATED_SLIPS * SEEDS_IN_DOUBT, students.size() / 2.0)) {
                doubtful.add(trial);
            }
        }
        if (!doubtful.isEmpty()) {
            seeds.extendTo(SEEDS_IN_DOUBT);
            runAll(doubtful, seeds.students());
        }
        for (SolutionRuns trial : wrong) {
            List<List<TestCase>> met = doubtful.contains(trial) ? seeds.students() : students;
            int slips = slips(trial, met);
            if (slips > TOLERATED_SLIPS * met.size()) {
                context.warning(
                        trial.path(),
                        "This wrong solution slips through every part on " + slips + " of " + met.size() + " seeds. "
                                + Strengthening.adviceFor(
                                        seeds.parts().get(seeds.parts().size() - 1)) + ".");
            }
        }
    }

    /** Runs the wrong solutions on all cores, so that the counting afterwards finds every result cached. */
    private void runAll(List<SolutionRuns> wrong, List<List<TestCase>> students)
            throws IOException, InterruptedException {
        context.forEach("Trying the wrong solutions", wrong.isEmpty() ? List.of() : students, cases -> {
            for (SolutionRuns trial : wrong) {
                passesAll(trial, cases);
            }
        });
    }

    private int slips(SolutionRuns trial, List<List<TestCase>> students) throws IOException, InterruptedException {
        int slips = 0;
        for (List<TestCase> cases : students) {
            slips += passesAll(trial, cases) ? 1 : 0;
        }
        return slips;
    }

    private boolean passesAll(SolutionRuns trial, List<TestCase> cases) throws IOException, InterruptedException {
        for (TestCase testCase : cases) {
            if (trial.result(testCase, limit).verdict() != Verdict.AC) {
                return false;
            }
        }
        return true;
    }
}
