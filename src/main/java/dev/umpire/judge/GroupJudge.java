package dev.umpire.judge;

import static java.util.Objects.requireNonNullElse;

import dev.umpire.problemformat.testdata.Grading;
import dev.umpire.problemformat.testdata.TestCase;
import dev.umpire.problemformat.testdata.TestGroup;
import dev.umpire.problemformat.testdata.TestItem;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Gives each test group its verdict and score, by its {@link Grading}. */
public final class GroupJudge {
    /** Judges a case when it is needed. */
    @FunctionalInterface
    public interface Cases {
        Outcome judge(TestCase testCase) throws IOException, InterruptedException;
    }

    /** The result of a test case or a group. */
    public record Result(Verdict verdict, double score) {}

    private static final List<Verdict> WORST_FIRST =
            List.of(Verdict.JE, Verdict.RTE, Verdict.MLE, Verdict.TLE, Verdict.OLE, Verdict.WA);

    private final Cases cases;
    private final Map<String, Result> results = new HashMap<>();

    /** The groups in which the validator has scored a case. */
    private final Set<String> scoredByValidator = new HashSet<>();

    private GroupJudge(Cases cases) {
        this.cases = cases;
    }

    /** Returns the results by group name, with the root under "". A group that was never reached is left out. */
    public static Map<String, Result> judge(TestGroup root, Cases cases) throws IOException, InterruptedException {
        GroupJudge judge = new GroupJudge(cases);
        Result whole = judge.group(root);
        if (whole.verdict() != Verdict.AC && !root.grading().keepsScoreIfRejected()) {
            judge.results.put(root.name(), new Result(whole.verdict(), 0));
        }
        return judge.results;
    }

    private Result group(TestGroup group) throws IOException, InterruptedException {
        Optional<Verdict> unmet = group.grading().requirePass().stream()
                .map(name ->
                        results.getOrDefault(name, new Result(Verdict.WA, 0)).verdict())
                .filter(verdict -> verdict != Verdict.AC)
                .findFirst();
        Result result = unmet.isPresent() ? new Result(unmet.get(), 0) : combine(group, items(group));
        results.put(group.name(), result);
        return result;
    }

    private List<Result> items(TestGroup group) throws IOException, InterruptedException {
        Grading grading = group.grading();
        List<Result> counted = new ArrayList<>();
        for (TestItem item : group.items()) {
            Result result = item instanceof TestGroup inner ? group(inner) : testCase((TestCase) item, group);
            if (grading.counts(item)) {
                counted.add(result);
                if (result.verdict() != Verdict.AC && grading.stopsAtRejection()) {
                    break;
                }
            }
        }
        return counted;
    }

    private Result testCase(TestCase testCase, TestGroup group) throws IOException, InterruptedException {
        Outcome outcome = cases.judge(testCase);
        if (outcome.score() != null) {
            scoredByValidator.add(group.name());
        }
        if (outcome.verdict() != Verdict.AC && group.grading().groupScore() == null) {
            return new Result(outcome.verdict(), group.grading().rejectScore());
        }
        return new Result(
                outcome.verdict(),
                requireNonNullElse(
                        outcome.score(), outcome.share() * testCase.score().usual()));
    }

    private Result combine(TestGroup group, List<Result> items) {
        Grading grading = group.grading();
        List<Verdict> verdicts = items.stream().map(Result::verdict).toList();
        Stream<Verdict> rejections = verdicts.stream().filter(verdict -> verdict != Verdict.AC);
        Verdict verdict = switch (grading.verdictRule()) {
            case WORST_ERROR ->
                rejections.min(Comparator.comparing(WORST_FIRST::indexOf)).orElse(Verdict.AC);
            case FIRST_ERROR -> rejections.findFirst().orElse(Verdict.AC);
            case ALWAYS_ACCEPT -> Verdict.AC;
        };
        if (grading.acceptsIfAnyAccepted() && verdicts.contains(Verdict.AC)) {
            verdict = Verdict.AC;
        }
        double score =
                grading.aggregation().of(items.stream().map(Result::score).toList());
        if (grading.aggregation() == Grading.Aggregation.PASS_FAIL) {
            score = verdict == Verdict.AC ? requireNonNullElse(grading.maxScore(), 0.0) : 0;
        } else if (grading.groupScore() != null && !scoredByValidator.contains(group.name())) {
            score = verdict == Verdict.AC ? grading.groupScore() : 0;
        }
        // No rule may turn a fault of ours into a result.
        return new Result(verdicts.contains(Verdict.JE) ? Verdict.JE : verdict, score);
    }
}
