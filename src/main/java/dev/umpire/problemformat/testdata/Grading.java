package dev.umpire.problemformat.testdata;

import java.util.List;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/**
 * How a group's verdict and score follow from those of its items. The rules of every version of the format are cases
 * of this one.
 *
 * @param stopsAtRejection whether the items after a rejected one are left out
 * @param rejectScore what a failed test case earns
 * @param maxScore null when the package gives no bound
 * @param requirePass the groups that must be passed whole for this one to be judged
 * @param keepsScoreIfRejected false in the legacy version, where a rejected submission has no score
 * @param groupScore for a group of cases under DOMjudge's rules, what it earns once for passing them all if the validator
 *     scores none; otherwise null
 */
public record Grading(
        Aggregation aggregation,
        VerdictRule verdictRule,
        boolean stopsAtRejection,
        boolean acceptsIfAnyAccepted,
        boolean ignoresSample,
        double rejectScore,
        @Nullable Double maxScore,
        List<String> requirePass,
        boolean keepsScoreIfRejected,
        @Nullable Double groupScore) {
    /** Whether one of the group's items bears on its verdict and score. */
    public boolean counts(TestItem item) {
        return !(ignoresSample && item.name().equals(TestData.SAMPLE));
    }

    /** Returns these rules, but with every item judged. */
    public Grading withoutStopping() {
        return with(false, ignoresSample, maxScore);
    }

    Grading ignoringSample() {
        return with(stopsAtRejection, true, maxScore);
    }

    Grading boundedBy(double most) {
        return with(stopsAtRejection, ignoresSample, most);
    }

    private Grading with(boolean stops, boolean withoutSample, @Nullable Double most) {
        return new Grading(
                aggregation,
                verdictRule,
                stops,
                acceptsIfAnyAccepted,
                withoutSample,
                rejectScore,
                most,
                requirePass,
                keepsScoreIfRejected,
                groupScore);
    }

    /** How scores are combined. */
    public enum Aggregation {
        SUM,
        AVG,
        MIN,
        MAX,
        /** The group's maximum if every item is accepted, else nothing. */
        PASS_FAIL;

        public double of(List<Double> scores) {
            DoubleStream all = scores.stream().mapToDouble(Double::doubleValue);
            return switch (this) {
                case SUM, PASS_FAIL -> all.sum();
                case AVG -> all.average().orElse(0);
                case MIN -> all.min().orElse(0);
                case MAX -> all.max().orElse(0);
            };
        }
    }

    /** Which rejection gives the group its verdict. */
    public enum VerdictRule {
        WORST_ERROR,
        FIRST_ERROR,
        ALWAYS_ACCEPT
    }
}
