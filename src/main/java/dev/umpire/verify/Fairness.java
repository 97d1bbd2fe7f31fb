package dev.umpire.verify;

import static java.util.Objects.requireNonNull;

import dev.umpire.judge.CaseResult;
import dev.umpire.judge.Verdict;
import dev.umpire.problemformat.Numbers;
import dev.umpire.problemformat.Solution;
import dev.umpire.problemformat.TestCase;
import dev.umpire.problemformat.UmpireYaml;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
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
    private static final Duration PATIENCE = Duration.ofSeconds(10);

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
        if (seeds.students().isEmpty()) {
            return;
        }
        Fairness fairness = new Fairness(bench, seeds, limit);
        fairness.checkSlips(
                trials.stream().filter(trial -> trial.solution().isWrong()).toList());
        fairness.checkAgreement(trials);
        bench.findings()
                .info(
                        UmpireYaml.PATH,
                        "Each part was tried with " + seeds.students().size() + " seeds.");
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
        } else if (result.outcome().score() != null) {
            bench.findings()
                    .error(
                            bench.problem().validators().output().get(0),
                            "A generated part takes no points from score.txt. Write score_multiplier.txt instead.");
        }
    }

    private void checkSlips(List<Trial> wrong) throws IOException, InterruptedException {
        Map<Trial, AtomicInteger> slips = countSlips(wrong);
        int tried = seeds.students().size();
        List<Trial> doubtful = wrong.stream()
                .filter(trial -> requireNonNull(slips.get(trial)).get() > 0
                        && requireNonNull(slips.get(trial)).get()
                                <= Math.min(TOLERATED_SLIPS * SEEDS_IN_DOUBT, tried / 2.0))
                .toList();
        Map<Trial, Integer> outOf = new HashMap<>();
        if (!doubtful.isEmpty() && tried == seeds.count() && tried < SEEDS_IN_DOUBT) {
            seeds.extendTo(SEEDS_IN_DOUBT);
            slips.putAll(countSlips(doubtful));
            doubtful.forEach(trial -> outOf.put(trial, seeds.students().size()));
        }
        for (Trial trial : wrong) {
            int passed = requireNonNull(slips.get(trial)).get();
            int total = outOf.getOrDefault(trial, tried);
            if (passed > TOLERATED_SLIPS * total) {
                bench.findings()
                        .warning(
                                trial.path(),
                                "This wrong solution slips through every part on " + passed + " of " + total
                                        + " seeds. Have the generator put a test that catches it into every input.");
            }
        }
    }

    private Map<Trial, AtomicInteger> countSlips(List<Trial> wrong) throws IOException, InterruptedException {
        Map<Trial, AtomicInteger> slips = new HashMap<>();
        wrong.forEach(trial -> slips.put(trial, new AtomicInteger()));
        bench.forEach("Trying the wrong solutions", wrong.isEmpty() ? List.of() : seeds.students(), cases -> {
            for (Trial trial : wrong) {
                if (passesAll(trial, cases)) {
                    requireNonNull(slips.get(trial)).incrementAndGet();
                }
            }
        });
        return slips;
    }

    private boolean passesAll(Trial trial, List<TestCase> cases) throws IOException, InterruptedException {
        for (TestCase testCase : cases) {
            if (trial.result(testCase, limit).verdict() != Verdict.AC) {
                return false;
            }
        }
        return true;
    }
}
