package dev.umpire.verify;

import dev.umpire.judge.Verdict;
import dev.umpire.problemformat.testdata.TestCase;
import java.util.List;

/** Reports the answer files that cause correct solutions to be rejected. */
final class AnswerFileCheck {
    /** If more answers than this disagree, the solution is probably what is wrong. */
    private static final int MOST_REPORTED = 10;

    private AnswerFileCheck() {}

    /** An answer is wrong if the reference disagrees or, without a reference, if all accepted solutions do. */
    static void check(CheckContext context, List<SolutionRuns> trials) {
        String reference = context.problem().umpire().reference();
        List<SolutionRuns> trusted = trials.stream()
                .filter(trial -> reference == null
                        ? trial.solution().isAccepted()
                        : trial.path().equals(reference))
                .toList();
        if (trusted.isEmpty() || context.problem().type().interactive()) {
            return;
        }
        SolutionRuns first = trusted.get(0);
        context.problem()
                .data()
                .root()
                .cases()
                .filter(testCase -> trusted.stream().allMatch(trial -> isRejected(trial, testCase)))
                .limit(MOST_REPORTED)
                .forEach(testCase -> context.error(
                        testCase.path(".ans"),
                        "This answer disagrees with " + first.path() + ", which gets "
                                + SolutionRuns.describe(first.cached(testCase).orElseThrow(), testCase)
                                + ". Mend whichever is wrong."));
    }

    private static boolean isRejected(SolutionRuns trial, TestCase testCase) {
        return trial.cached(testCase)
                .filter(result -> result.verdict() == Verdict.WA)
                .isPresent();
    }
}
