package dev.umpire.verify;

import dev.umpire.judge.Verdict;
import dev.umpire.problemformat.testdata.TestCase;
import java.util.List;

/** Finds the answer files that are to blame when right solutions are rejected. */
final class Answers {
    /** With more, it is the solution that is wrong. */
    private static final int MOST_REPORTED = 10;

    private Answers() {}

    /** The reference has the last word; without one, the accepted solutions have it when they all agree. */
    static void check(Bench bench, List<Trial> trials) {
        String reference = bench.problem().umpire().reference();
        List<Trial> witnesses = trials.stream()
                .filter(trial -> reference == null
                        ? trial.solution().isAccepted()
                        : trial.path().equals(reference))
                .toList();
        if (witnesses.isEmpty() || bench.problem().type().interactive()) {
            return;
        }
        Trial first = witnesses.get(0);
        bench.problem()
                .data()
                .root()
                .cases()
                .filter(testCase -> witnesses.stream().allMatch(trial -> isRejected(trial, testCase)))
                .limit(MOST_REPORTED)
                .forEach(testCase -> bench.findings()
                        .error(
                                testCase.path(".ans"),
                                "This answer disagrees with " + first.path() + ", which gets "
                                        + Trial.describe(first.known(testCase).orElseThrow(), testCase)
                                        + ". Mend whichever is wrong."));
    }

    private static boolean isRejected(Trial trial, TestCase testCase) {
        return trial.known(testCase)
                .filter(result -> result.verdict() == Verdict.WA)
                .isPresent();
    }
}
