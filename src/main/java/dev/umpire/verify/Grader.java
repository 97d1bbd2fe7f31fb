package dev.umpire.verify;

import static java.util.Objects.requireNonNullElse;

import dev.umpire.judge.GroupJudge;
import dev.umpire.judge.Outcome;
import dev.umpire.judge.Verdict;
import dev.umpire.judge.cases.JudgedCases;
import dev.umpire.judge.source.PartScores;
import dev.umpire.problemformat.Part;
import dev.umpire.problemformat.ProblemPackage;
import dev.umpire.problemformat.testdata.TestCase;
import java.io.IOException;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Computes the points that a student would get for a package's solution, with the code that grades students. */
final class Grader {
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
    private final SeededCases seeds;
    private final Duration limit;
    private final JudgedCases cases;

    private Grader(CheckContext context, SeededCases seeds, Duration limit, JudgedCases cases) {
        this.problem = context.problem();
        this.seeds = seeds;
        this.limit = limit;
        this.cases = cases;
    }

    /** Empty if the package has no part, or a part has no case. An earlier step has reported why. */
    static Optional<Grader> of(CheckContext context, SeededCases seeds, Duration limit) throws IOException {
        ProblemPackage problem = context.problem();
        if (problem.parts().isEmpty()
                || problem.generatedParts().stream()
                        .anyMatch(part -> seeds.casesOf(part.name()).isEmpty())) {
            return Optional.empty();
        }
        return Optional.of(new Grader(context, seeds, limit, seeds.judged()));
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

    /** The largest difference between a score and its points that rounding each part can cause. */
    double rounding() {
        return 0.00501 * problem.parts().size();
    }

    PartScores scores(SolutionRuns trial) throws IOException, InterruptedException {
        return trial.scores(cases, limit);
    }

    /** What the solution earns as a program or, in a submit-answer problem, what its outputs earn. */
    Earned earned(SolutionRuns trial) throws IOException, InterruptedException {
        return problem.type().submitAnswer() ? byInputs(trial) : earned(scores(trial));
    }

    /** What stored outputs earn when no program produces them. */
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

    /** The lower of what the solution earns as a program, and on the inputs that students download. */
    Earned atWorst(SolutionRuns trial) throws IOException, InterruptedException {
        if (problem.generatedParts().isEmpty()) {
            return earned(trial);
        }
        // The inputs are graded first, because that retries a run that timed out.
        Earned inputs = byInputs(trial);
        Earned program = earned(trial);
        return program.points() < inputs.points() ? program : inputs;
    }

    private Earned byInputs(SolutionRuns trial) throws IOException, InterruptedException {
        return byInputs(input -> trial.cached(input).isPresent(), (part, input) -> {
            if (trial.result(input, limit).verdict() == Verdict.TLE
                    && trial.solution().isAccepted()) {
                // Retry once, because a busy machine can slow one run down.
                trial.run(input, part.generator().isPresent() ? FairnessCheck.generous(limit) : limit);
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

    /** The part's inputs on which a program is judged, and any others on which the solution has already run. */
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
