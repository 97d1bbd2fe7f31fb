package dev.umpire.description.generate;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.umpire.description.shape.Shape;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.math.BigDecimal;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A generated input, with its tests kept apart. */
public final class Input {
    /** One test. Its kind is the shape that a graded input must have, or null if any test could take its place. */
    static final class Test {
        final byte[] text;
        final @Nullable Shape kind;

        /** What it adds to each sum over all tests. */
        final List<BigDecimal> shares;

        Test(byte[] text, @Nullable Shape kind, List<BigDecimal> shares) {
            this.text = text;
            this.kind = kind;
            this.shares = shares;
        }
    }

    /**
     * What surrounds the tests.
     *
     * @param lastLine empty, or a line with its line break
     * @param ceilings of each sum over all tests
     */
    record Frame(boolean hasCount, String lastLine, List<BigDecimal> ceilings) {
        static final Frame NONE = new Frame(false, "", List.of());
    }

    private final Frame frame;
    private final List<Test> tests;

    Input(Frame frame, List<Test> tests) {
        this.frame = frame;
        this.tests = List.copyOf(tests);
    }

    public int testCount() {
        return tests.size();
    }

    List<Test> tests() {
        return tests;
    }

    /** Empty if the tests pass the ceiling of a sum. */
    Optional<Input> withTests(List<Test> others) {
        for (int sum = 0; sum < frame.ceilings().size(); sum++) {
            BigDecimal total = BigDecimal.ZERO;
            for (Test test : others) {
                total = total.add(test.shares.get(sum));
            }
            if (total.compareTo(frame.ceilings().get(sum)) > 0) {
                return Optional.empty();
            }
        }
        return Optional.of(new Input(frame, others));
    }

    public InputStream open() {
        Stream<byte[]> pieces = Stream.of(
                        Stream.of((frame.hasCount() ? tests.size() + "\n" : "").getBytes(ISO_8859_1)),
                        tests.stream().map(test -> test.text),
                        Stream.of(frame.lastLine().getBytes(ISO_8859_1)))
                .flatMap(some -> some);
        return new SequenceInputStream(Collections.enumeration(
                pieces.<InputStream>map(ByteArrayInputStream::new).toList()));
    }
}
