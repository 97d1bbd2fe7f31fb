package dev.umpire.problemformat;

import dev.umpire.description.Description;
import dev.umpire.description.generate.Purpose;
import dev.umpire.problemformat.testdata.CaseArguments;
import dev.umpire.problemformat.testdata.TestCase;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a problem's drills are made.
 *
 * @param generators which take turns
 * @param most the number that are handed out, each of which every program is judged on
 * @param description the whole problem's, if it has one
 * @param arguments those of the secret data as a whole, since a drill belongs to no part
 */
public record DrillRules(
        List<Generator> generators, int most, @Nullable Description description, CaseArguments arguments) {
    public static final int MOST = 200;

    /** The most bytes that a drill's input and answer may have together. */
    public static final int LARGEST = 16 << 10;

    /** The drill with this number, from 0, as if it were of a part. */
    public Part part(int number) {
        Generator generator = generators.get(number % generators.size());
        if (generator instanceof Generator.Described described) {
            generator = described.with(Purpose.DRILL, number / generators.size());
        }
        return new Part("drills", BigDecimal.ZERO, generator, description, null, 1, arguments);
    }

    /** Whether the case is small enough to be handed out as a drill. */
    public static boolean isTiny(TestCase made) throws IOException {
        return Files.size(made.input()) + Files.size(made.answer()) <= LARGEST;
    }
}
