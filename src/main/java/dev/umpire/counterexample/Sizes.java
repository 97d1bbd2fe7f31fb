package dev.umpire.counterexample;

import dev.umpire.judge.Bytes;
import dev.umpire.judge.CaseResult;
import dev.umpire.judge.Verdict;
import dev.umpire.problemformat.testdata.TestCase;
import dev.umpire.shrink.edit.Ladder;
import dev.umpire.shrink.edit.Scaling;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.apache.commons.io.FileUtils;

/**
 * Runs a program on one failing input at smaller sizes. No such input is shown, and sizes have two significant digits, so
 * that they do not give a secret case's own.
 *
 * @param ways to make the input smaller, the likeliest first
 */
record Sizes(SearchBase base, Trials trials, CaseTemplate template, List<Scaling> ways, BooleanSupplier isOver) {
    /** A share of the budget. */
    private static final double TO_FIND_THE_TEST = 0.2;

    /** Of many tests, only those that cause the verdict are kept, or the size would be that of some other test. */
    static Sizes of(SearchBase base, Trials trials, TestCase failing, Verdict verdict, BooleanSupplier isOver)
            throws IOException, InterruptedException {
        CaseTemplate template = CaseTemplate.of(failing, base.problem());
        String whole = Files.size(failing.input()) <= SearchBase.LARGEST_INPUT
                ? Bytes.of(failing.input()).text()
                : "";
        String text = FailingTests.of(
                base, whole, trials.endingWith(verdict, template, trials.clock.after(TO_FIND_THE_TEST)));
        Optional<Rounds> tests = base.testsIn(text);
        List<Scaling> ways = tests.map(Rounds::input)
                .or(() -> base.model.read(text))
                .map(input -> Scaling.allOf(
                        base.model, input, tests.map(Rounds::series).orElse(null)))
                .orElse(List.of());
        return new Sizes(base, trials, template, ways, isOver);
    }

    static long rounded(double size) {
        return BigDecimal.valueOf((long) size)
                .round(new MathContext(2, RoundingMode.DOWN))
                .longValue();
    }

    /** The largest size that is tried. Two digits would be all of a small one. */
    static long largestOf(Scaling way) {
        return way.size() < 100
                ? Ladder.floor(BigDecimal.valueOf(way.size())).longValue()
                : rounded((double) way.size());
    }

    /** A sentence to follow one that calls the size n, unless the description does so too. */
    static String legendOf(Scaling way) {
        return way.name().equalsIgnoreCase("n") ? "" : " Here n is " + way.name() + ".";
    }

    /** How the program ends at that size. Its output is not judged. */
    CaseResult run(Scaling way, long size, Duration limit) throws IOException, InterruptedException {
        return trials.endOn(way.at().apply(size), template, limit);
    }

    /** Empty if the reference fails at that size. */
    Optional<Duration> timeOfReference(Scaling way, long size) throws IOException, InterruptedException {
        Path folder = trials.newFolder();
        Optional<Duration> time = base.reference.timeOn(template.write(way.at().apply(size), folder), folder);
        FileUtils.deleteDirectory(folder.toFile());
        return time;
    }
}
