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

/** Runs the solutions on the generated cases: whether a student passes must not depend on the seed. */
final class Fairness {
    /** The share of seeds on which a wrong solution may pass every part. */
    private static final double TOLERATED_SLIPS = 0.05;

    /** With few seeds one slip says little, so it brings on this many. */
    private static final int SEEDS_IN_DOUBT = 100;

    /** Per part, for the solutions that need not run on every seed. */
    private static final int FEW = 2;

    /** Per part, for a brute force: it is an independent witness, but a slow one. */
    private static final int SEVERAL = 10;

    /** A right solution that is slow still has something to say about the answers. */
    static final Duration PATIENCE = Duration.ofSeconds(10);

    private record Turn(Trial trial, TestCase testCase) {}

    private final Bench bench;
    private final Seeds seeds;
    private final Duration limit;

    private Fairness(Bench bench, Seeds seeds, Duration limit) {
        this.bench = bench;
        this.seeds = seeds;
        this.limit = limit;
    }

    static void check(Bench bench, List<Trial> trials, Seeds seeds, Duration limit)
            throws IOException, InterruptedException {

        Fairness fairness = new Fairness(bench, seeds, limit);
        fairness.checkSlips(
                trials.stream().filter(trial -> trial.solution().isWrong()).toList());
        fairness.checkAgreement(trials);
        if (!seeds.students().isEmpty()) {
            bench.findings()
                    .info(
                            UmpireYaml.PATH,
                            "Each part was tried with " + seeds.students().size() + " seeds.");
        }
    }

    private void checkAgreement(List<Trial> trials) throws IOException, InterruptedException {
        List<Turn> turns = new ArrayList<>();
        for (Trial trial : trials) {
            // The reference made the answers, so a few runs show all there is: that it repeats itself, and is accepted.
            boolean isReference = trial.path().equals(bench.problem().umpire().reference());
            boolean onAll = trial.solution().isAccepted()
                    && (!isReference || bench.problem().type().interactive());
            (onAll ? seeds.all() : seeds.some(trial.solution().isNeverWrong() && !isReference ? SEVERAL : FEW))
                    .forEach(testCase -> turns.add(new Turn(trial, testCase)));
        }
        Set<Trial> finished = ConcurrentHashMap.newKeySet();
        bench.forEach("Comparing the solutions", turns, turn -> {
            if (!finished.contains(turn.trial())) {
                judge(turn, () -> finished.add(turn.trial()));
            }
        });
    }

    /** {@code finish} ends the solution's turns, and tells whether they were still going on. */
    private void judge(Turn turn, BooleanSupplier finish) throws IOException, InterruptedException {
        Trial trial = turn.trial();
        Solution solution = trial.solution();
        CaseResult result = trial.result(
                turn.testCase(), solution.isAccepted() ? Collections.max(List.of(limit, PATIENCE)) : limit);
        Verdict verdict = result.verdict();
        boolean disagrees = solution.isAccepted()
                ? verdict != Verdict.AC && verdict != Verdict.TLE
                : verdict == Verdict.WA && solution.isNeverWrong();
        if (disagrees && !trial.hasFaulted() && finish.getAsBoolean()) {
            bench.findings()
                    .error(
                            trial.path(),
                            "This disagrees with the reference: it gets " + Trial.describe(result, turn.testCase())
                                    + ". One of the two is wrong, or there are several right answers"
                                    + " and the problem needs an output validator.");
        } else if (result.under(limit).verdict() == Verdict.TLE && finish.getAsBoolean() && solution.isAccepted()) {
            bench.findings()
                    .warning(
                            trial.path(),
                            "On generated inputs this is slower than the time limit of " + Numbers.seconds(limit)
                                    + ". Raise the limit, or make them smaller.");
        }
    }

    private void checkSlips(List<Trial> wrong) throws IOException, InterruptedException {
        List<List<TestCase>> students = seeds.students();
        boolean canExtend = students.size() == seeds.count() && students.size() < SEEDS_IN_DOUBT;
        tryOut(wrong, students);
        List<Trial> doubtful = new ArrayList<>();
        for (Trial trial : wrong) {
            int slips = slips(trial, students);
            if (canExtend && slips > 0 && slips <= Math.min(TOLERATED_SLIPS * SEEDS_IN_DOUBT, students.size() / 2.0)) {
                doubtful.add(trial);
            }
        }
        if (!doubtful.isEmpty()) {
            seeds.extendTo(SEEDS_IN_DOUBT);
            tryOut(doubtful, seeds.students());
        }
        for (Trial trial : wrong) {
            List<List<TestCase>> met = doubtful.contains(trial) ? seeds.students() : students;
            int slips = slips(trial, met);
            if (slips > TOLERATED_SLIPS * met.size()) {
                bench.findings()
                        .warning(
                                trial.path(),
                                "This wrong solution slips through every part on " + slips + " of " + met.size()
                                        + " seeds. Have the generator put a test that catches it into every input.");
            }
        }
    }

    /** Does the runs on every core. The trials remember them, so counting afterwards runs nothing. */
    private void tryOut(List<Trial> wrong, List<List<TestCase>> students) throws IOException, InterruptedException {
        bench.forEach("Trying the wrong solutions", wrong.isEmpty() ? List.of() : students, cases -> {
            for (Trial trial : wrong) {
                passesAll(trial, cases);
            }
        });
    }

    private int slips(Trial trial, List<List<TestCase>> students) throws IOException, InterruptedException {
        int slips = 0;
        for (List<TestCase> cases : students) {
            slips += passesAll(trial, cases) ? 1 : 0;
        }
        return slips;
    }

    private boolean passesAll(Trial trial, List<TestCase> cases) throws IOException, InterruptedException {
        for (TestCase testCase : cases) {
            if (trial.verdict(testCase, limit) != Verdict.AC) {
                return false;
            }
        }
        return true;
    }
}
