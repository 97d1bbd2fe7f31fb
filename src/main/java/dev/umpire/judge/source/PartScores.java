package dev.umpire.judge.source;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.umpire.judge.GroupJudge;
import dev.umpire.judge.Verdict;
import dev.umpire.problemformat.Part;
import dev.umpire.problemformat.ProblemPackage;
import dev.umpire.problemformat.TestData;
import dev.umpire.problemformat.TestGroup;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Turns the results of test groups into points for parts. */
final class PartScores {
    private final ProblemPackage problem;
    private final TestGroup root;
    private final Map<String, GroupJudge.Result> groups;
    private final List<ProgramReport.Line> cases;

    PartScores(
            ProblemPackage problem,
            TestGroup root,
            Map<String, GroupJudge.Result> groups,
            List<ProgramReport.Line> cases) {
        this.problem = problem;
        this.root = root;
        this.groups = groups;
        this.cases = cases;
    }

    /** Under pass-fail the first rejection would end the run, and leave the parts after it unjudged. */
    static TestGroup withEveryPartReached(ProblemPackage problem, TestGroup root) {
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
                                        secret.grading().goingOn())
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

    /** The package's rules may accept a program that fails a part. That earns its points, but is no AC here. */
    Verdict verdict() {
        return Stream.concat(Stream.of(whole()), parts().stream().map(PartResult::verdict))
                .filter(verdict -> verdict != Verdict.AC)
                .findFirst()
                .orElse(Verdict.AC);
    }

    private Verdict whole() {
        return requireNonNull(groups.get(root.name())).verdict();
    }

    private PartResult of(Part part) {
        Optional<TestGroup> own = ownGroup(root, part);
        TestGroup group = own.or(() -> root.group(TestData.SECRET)).orElseThrow();
        GroupJudge.Result result = groups.get(group.name());
        if (result == null
                || (whole() != Verdict.AC
                        && problem.type().scoring()
                        && !root.grading().keepsScoreIfRejected())) {
            return new PartResult(part.name(), firstFailure("").orElse(Verdict.WA), BigDecimal.ZERO);
        }
        Verdict verdict = firstFailure(group.name() + "/").orElse(result.verdict());
        double share = own.isPresent() && problem.type().scoring()
                ? share(result, group, part)
                : verdict == Verdict.AC ? 1 : 0;
        return new PartResult(
                part.name(),
                verdict,
                part.points().multiply(BigDecimal.valueOf(share)).setScale(2, RoundingMode.HALF_EVEN));
    }

    /** A score without a bound is taken as points. */
    private static double share(GroupJudge.Result result, TestGroup group, Part part) {
        double full = requireNonNullElse(group.fullScore(), part.points().doubleValue());
        if (full <= 0) {
            return result.verdict() == Verdict.AC ? 1 : 0;
        }
        return Math.max(0, Math.min(1, result.score() / full));
    }

    private Optional<Verdict> firstFailure(String prefix) {
        return cases.stream()
                .filter(line -> line.name().startsWith(prefix) && line.verdict() != Verdict.AC)
                .map(ProgramReport.Line::verdict)
                .findFirst();
    }
}
