package dev.umpire.counterexample;

import dev.umpire.shrink.Shrinker;
import java.io.IOException;

/** Cuts an input of many tests down to those that a failure needs, by halving it. */
final class FailingTests {
    private FailingTests() {}

    /** It stops when neither half fails alone. */
    static String of(SearchBase base, String input, Shrinker.Test test) throws IOException, InterruptedException {
        Rounds tests = base.testsIn(input).orElse(null);
        if (tests == null) {
            return input;
        }
        int from = 0;
        int to = tests.count();
        while (to - from > 1 && !test.isSpent()) {
            int middle = (from + to) / 2;
            if (test.fails(tests.only(from, middle))) {
                to = middle;
            } else if (test.fails(tests.only(middle, to))) {
                from = middle;
            } else {
                break;
            }
        }
        return tests.only(from, to);
    }
}
