package dev.umpire.verify;

import static java.util.Objects.requireNonNullElse;

import dev.umpire.judge.GroupJudge;
import dev.umpire.judge.Outcome;
import dev.umpire.judge.Verdict;
import dev.umpire.judge.source.PartGroups;
import dev.umpire.judge.source.PartScores;
import dev.umpire.problemformat.Part;
import dev.umpire.problemformat.ProblemPackage;
import dev.umpire.problemformat.testdata.TestCase;
import dev.umpire.problemformat.testdata.TestData;
import dev.umpire.problemformat.testdata.TestGroup;
import java.io.IOException;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Gives a package's solutions the points that a student would get for them, by the code that judges students. */
final class Points {
    /**
     * What a solution earns.
     *
     * @param failure where it first fails and how, such as "WA on secret/1"; null if nowhere
     */
    record Earned(double points, @Nullable String failure) {}

    @FunctionalInterface
    private interface InputJudge {
        Outcome judge(Part part, TestCase input) throws IOException, InterruptedException;
    }

    private final ProblemPackage problem;
    private final Seeds seeds;
    private final Duration limit;
    private final TestGroup cases;

    private Points(Bench bench, Seeds seeds, Duration limit, TestGroup cases) {
        this.problem = bench.problem();
        this.seeds = seeds;
        this.limit = limit;
        this.cases = cases;
    }

    /** Empty when there is no part, or one has no case. An error has said why. */
    static Optional<Points> of(Bench bench, Seeds seeds, Duration limit) {
        ProblemPackage problem = bench.problem();
        Map<String, List<TestCase>> generated = problem.generatedParts().stream()
                .collect(Collectors.toMap(
                        Part::name,
                        part -> seeds.casesOf(part.name()).stream()
                                .limit(PartGroups.CASES_FOR_EACH_PART)
                                .toList(),
                        (first, sameName) -> first));
        if (problem.parts().isEmpty() || generated.values().stream().anyMatch(List::isEmpty)) {
            return Optional.empty();
        }
        boolean stored = !problem.data().casesIn(TestData.SECRET).isEmpty();
        return Optional.of(
                new Points(bench, seeds, limit, stored ? problem.data().root() : PartGroups.of(problem, generated)));
    }

    Duration limit() {
        return limit;
    }

    double full() {
        return problem.parts().stream()
                .map(Part::points)
                .reduce(BigDecimal.ZERO, BigDecimal::add)
                .doubleValue();
    }

    /** How far a score may be from points, which are rounded for each part. */
    double rounding() {
        return 0.00501 * problem.parts().size();
    }

    PartScores scores(Trial trial) throws IOException, InterruptedException {
        return trial.scores(cases, limit);
    }

    /** When it is sent as a program; or, where only answers are taken, when its outputs are. */
    Earned earned(Trial trial) throws IOException, InterruptedException {
        return problem.type().submitAnswer() ? byInputs(trial) : earned(scores(trial));
    }

    /** The same for outputs that no program makes. */
    Earned earned(GroupJudge.Cases outputs) throws IOException, InterruptedException {
        return problem.type().submitAnswer()
                ? byInputs(input -> false, (part, input) -> outputs.judge(input))
                : earned(PartScores.judge(problem, cases, outputs));
    }

    private static Earned earned(PartScores scores) {
        return new Earned(
                scores.points().doubleValue(),
                scores.headline()
                        .map(failure ->
                                failure.verdict() + " on " + failure.testCase().name())
                        .orElse(null));
    }

    /** The least that it earns: as a program, or on the inputs that students are handed, within the time limit. */
    Earned atWorst(Trial trial) throws IOException, InterruptedException {
        if (problem.generatedParts().isEmpty()) {
            return earned(trial);
        }
        // The inputs go first, since a slow run is tried again there.
        Earned inputs = byInputs(trial);
        Earned program = earned(trial);
        return program.points() < inputs.points() ? program : inputs;
    }

    private Earned byInputs(Trial trial) throws IOException, InterruptedException {
        return byInputs(input -> trial.known(input).isPresent(), (part, input) -> {
            if (trial.result(input, limit).verdict() == Verdict.TLE
                    && trial.solution().isAccepted()) {
                // A busy machine can slow one run down.
                trial.run(
                        input,
                        part.generator().isPresent() ? Collections.max(List.of(limit, Fairness.PATIENCE)) : limit);
            }
            return trial.result(input, limit).outcome();
        });
    }

    private Earned byInputs(Predicate<TestCase> met, InputJudge judge) throws IOException, InterruptedException {
        BigDecimal points = BigDecimal.ZERO;
        String failure = null;
        for (Part part : problem.parts()) {
            double least = 1;
            for (TestCase input : inputsOf(part, met)) {
                Outcome outcome = judge.judge(part, input);
                least = Math.min(least, outcome.share());
                if (outcome.verdict() != Verdict.AC) {
                    failure = requireNonNullElse(failure, outcome.verdict() + " on " + input.name());
                    break;
                }
            }
            points = points.add(part.points().multiply(BigDecimal.valueOf(least)));
        }
        return new Earned(points.doubleValue(), failure);
    }

    /** The generated ones that a program would be judged on, and any others that the solution has met. */
    private List<TestCase> inputsOf(Part part, Predicate<TestCase> met) {
        if (part.inputs() instanceof Part.Fixed fixed) {
            return List.of(fixed.testCase());
        }
        Set<TestCase> judged = cases.cases().collect(Collectors.toSet());
        return seeds.casesOf(part.name()).stream()
                .filter(input -> judged.contains(input) || met.test(input))
                .toList();
    }
}
