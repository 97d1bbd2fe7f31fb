package dev.umpire.problemformat;

import dev.umpire.description.Description;
import dev.umpire.problemformat.testdata.CaseArguments;
import dev.umpire.problemformat.testdata.CaseScore;
import dev.umpire.problemformat.testdata.TestCase;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A family of inputs, worth points.
 *
 * @param description which its inputs must meet, with the part's own rules; null if the package has none
 * @param window the time to answer an input, or null for no limit
 * @param tries submissions per input
 */
public record Part(
        String name,
        BigDecimal points,
        Inputs inputs,
        @Nullable Description description,
        @Nullable Duration window,
        int tries,
        CaseArguments arguments) {
    public static final int DEFAULT_TRIES = 10;
    public static final Pattern NAME = Pattern.compile("\\w[\\w.-]{0,63}");
    public static final BigDecimal MOST_POINTS = BigDecimal.valueOf(1_000_000);

    /** Where a part's inputs come from. */
    public sealed interface Inputs permits Generator, Fixed, Secret {}

    /** One test case, the same for every student. */
    public record Fixed(TestCase testCase) implements Inputs {}

    /** The cases of a test group, which only programs get to see. */
    public record Secret(String group) implements Inputs {}

    /** A case of this part with these files. */
    public TestCase caseOf(Path input, Path answer) {
        return new TestCase(
                name,
                input,
                answer,
                null,
                arguments,
                inputs instanceof Fixed fixed ? fixed.testCase().score() : CaseScore.GENERATED);
    }

    /** This part, with inputs from another generator. */
    public Part with(Generator other) {
        return new Part(name, points, other, description, window, tries, arguments);
    }

    public Optional<Generator> generator() {
        return inputs instanceof Generator generator ? Optional.of(generator) : Optional.empty();
    }
}
