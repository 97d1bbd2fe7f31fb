package dev.umpire.judge.source;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.umpire.judge.GroupJudge;
import dev.umpire.judge.Outcome;
import dev.umpire.judge.Verdict;
import dev.umpire.judge.cases.JudgedCases;
import dev.umpire.problemformat.Part;
import dev.umpire.problemformat.ProblemPackage;
import dev.umpire.problemformat.testdata.Dialect;
import dev.umpire.problemformat.testdata.Grading;
import dev.umpire.problemformat.testdata.TestCase;
import dev.umpire.problemformat.testdata.TestData;
import dev.umpire.problemformat.testdata.TestGroup;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Turns what a program does on the cases into points for parts, for a student's program and for the check alike. */
public final class PartScores {
    /** A case that the program did not pass. */
    public record Failure(TestCase testCase, Verdict verdict) {}

    private final ProblemPackage problem;
    private final TestGroup root;
    private final Map<String, GroupJudge.Result> groups;

    /** In the order in which they were run. */
    private final List<Failure> failures;

    /** By part, the first of its further cases that the program did not pass. */
    private final Map<String, Failure> furtherFailures = new HashMap<>();

    private PartScores(
            ProblemPackage problem, TestGroup root, Map<String, GroupJudge.Result> groups, List<Failure> failures) {
        this.problem = problem;
        this.root = root;
        this.groups = groups;
        this.failures = failures;
    }

    /** Judges those of the cases that can affect the points. */
    public static PartScores judge(ProblemPackage problem, JudgedCases all, GroupJudge.Cases cases)
            throws IOException, InterruptedException {
        List<Failure> failures = new ArrayList<>();
        Map<TestCase, Verdict> verdicts = new HashMap<>();
        Map<String, GroupJudge.Result> groups =
                GroupJudge.judge(withEveryPartReached(problem, all.root()), testCase -> {
                    Outcome outcome = cases.judge(testCase);
                    verdicts.put(testCase, outcome.verdict());
                    if (outcome.verdict() != Verdict.AC) {
                        failures.add(new Failure(testCase, outcome.verdict()));
                    }
                    return outcome;
                });
        PartScores scores = new PartScores(problem, all.root(), groups, failures);
        scores.judgeFurther(all.further(), cases, verdicts);
        return scores;
    }

    /** A case that counts for several parts is run once. A part that is already lost runs none. */
    private void judgeFurther(
            Map<String, List<TestCase>> further, GroupJudge.Cases cases, Map<TestCase, Verdict> verdicts)
            throws IOException, InterruptedException {
        for (Part part : problem.parts()) {
            PartResult soFar = of(part);
            boolean isLost = soFar.verdict() != Verdict.AC && soFar.score().signum() == 0;
            for (TestCase testCase : isLost ? List.<TestCase>of() : further.getOrDefault(part.name(), List.of())) {
                Verdict known = verdicts.get(testCase);
                Verdict verdict = known == null ? cases.judge(testCase).verdict() : known;
                verdicts.put(testCase, verdict);
                if (verdict != Verdict.AC) {
                    furtherFailures.put(part.name(), new Failure(testCase, verdict));
                    break;
                }
            }
        }
    }

    /** Under pass-fail the first rejection would end the run, and leave the parts after it unjudged. */
    private static TestGroup withEveryPartReached(ProblemPackage problem, TestGroup root) {
        if (problem.type().scoring()
                || problem.parts().size() < 2
                || problem.parts().stream()
                        .allMatch(part -> ownGroup(root, part).isEmpty())) {
            return root;
        }
        return new TestGroup(
                root.name(),
                root.items().stream()
                        .map(item -> item instanceof TestGroup secret
                                        && secret.name().equals(TestData.SECRET)
                                ? new TestGroup(
                                        secret.name(),
                                        secret.items(),
                                        secret.grading().withoutStopping())
                                : item)
                        .toList(),
                root.grading());
    }

    private static Optional<TestGroup> ownGroup(TestGroup root, Part part) {
        return root.group(
                part.inputs() instanceof Part.Secret secret ? secret.group() : TestData.SECRET + "/" + part.name());
    }

    List<PartResult> parts() {
        return problem.parts().stream().map(this::of).toList();
    }

    public BigDecimal points() {
        return parts().stream().map(PartResult::score).reduce(BigDecimal.ZERO, BigDecimal::add);
    }

    /** The score that the package's own rules give a group, which is 0 if it was not reached. The root's name is empty. */
    public double scoreOf(String group) {
        GroupJudge.Result result = groups.get(group);
        return result == null ? 0 : result.score();
    }

    /**
     * The first failure in the order of the parts; empty for an accepted program. The package's rules may accept one
     * that fails a part. That earns its points, but is no AC here.
     */
    public Optional<Failure> headline() {
        return problem.parts().stream()
                .flatMap(part -> ownFailureOf(part).stream())
                .findFirst()
                .or(() -> problem.parts().stream()
                        .flatMap(part -> failureOf(part).stream())
                        .findFirst())
                .or(() -> whole() == Verdict.AC ? Optional.empty() : failureElsewhere());
    }

    private Verdict whole() {
        return requireNonNull(groups.get(root.name())).verdict();
    }

    private TestGroup groupOf(Part part) {
        return ownGroup(root, part).or(() -> root.group(TestData.SECRET)).orElseThrow();
    }

    /** Null when the group was not reached, or the program's rejection has cost it all its points. */
    private GroupJudge.@Nullable Result counted(TestGroup group) {
        boolean lostAll = whole() != Verdict.AC
                && problem.type().scoring()
                && !root.grading().keepsScoreIfRejected();
        return lostAll ? null : groups.get(group.name());
    }

    private Optional<Failure> ownFailureOf(Part part) {
        return firstFailureIn(groupOf(part)).or(() -> Optional.ofNullable(furtherFailures.get(part.name())));
    }

    private Optional<Failure> failureOf(Part part) {
        GroupJudge.Result result = counted(groupOf(part));
        return ownFailureOf(part)
                .or(() -> result != null && result.verdict() == Verdict.AC ? Optional.empty() : failureElsewhere());
    }

    private PartResult of(Part part) {
        TestGroup group = groupOf(part);
        GroupJudge.Result result = counted(group);
        Verdict verdict = failureOf(part).map(Failure::verdict).orElse(Verdict.AC);
        double share = verdict == Verdict.AC ? 1 : 0;
        if (result == null) {
            share = 0;
        } else if (problem.type().scoring()
                && (ownGroup(root, part).isPresent() || (verdict == Verdict.AC && !isFirstRelease()))) {
            share = share(result, group, part) * (furtherFailures.containsKey(part.name()) ? keptOf(group) : 1);
        }
        return new PartResult(
                part.name(),
                verdict,
                part.points().multiply(BigDecimal.valueOf(share)).setScale(2, RoundingMode.HALF_EVEN));
    }

    /** Where each case of a group earns its own share, all the further cases count as one more. */
    private static double keptOf(TestGroup group) {
        Grading.Aggregation aggregation = group.grading().aggregation();
        boolean earnsByCase = aggregation == Grading.Aggregation.SUM || aggregation == Grading.Aggregation.AVG;
        return earnsByCase ? group.items().size() / (group.items().size() + 1.0) : 0;
    }

    private boolean isFirstRelease() {
        return problem.type().dialect() == Dialect.FIRST_RELEASE;
    }

    /** A score without a bound, which only a revision from the first release can have, is taken as points. */
    private static double share(GroupJudge.Result result, TestGroup group, Part part) {
        double full = requireNonNullElse(group.fullScore(), part.points().doubleValue());
        if (full <= 0) {
            return result.verdict() == Verdict.AC ? 1 : 0;
        }
        return Math.max(0, Math.min(1, result.score() / full));
    }

    private Optional<Failure> firstFailureIn(TestGroup group) {
        Set<TestCase> cases = group.cases().collect(Collectors.toSet());
        return failures.stream()
                .filter(failure -> cases.contains(failure.testCase()))
                .findFirst();
    }

    /** Finds why a part without a failure of its own was lost. A sample may not count, so it is blamed last. */
    private Optional<Failure> failureElsewhere() {
        return root.group(TestData.SECRET)
                .flatMap(this::firstFailureIn)
                .or(() -> failures.stream().findFirst());
    }
}
