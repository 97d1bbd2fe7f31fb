package dev.umpire.compare;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.compare.Difference.Kind;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * The default validator must agree with the naive one. The first byte of an input chooses the flags, and the second
 * the size of a piece. The rest is both texts, where {@code <a|b>} is a in the answer and b in the output.
 */
public final class ComparisonFuzzer {
    private static final Pattern CHOICE = Pattern.compile("<([^<|>]*+)\\|([^<|>]*+)>");

    /** The naive version would write the first out in full, and reads the second past the hundred digits that count. */
    private static final Pattern HUGE_NUMBER = Pattern.compile("[eE][+-]?\\d{4}|[\\d.]{101}");

    private static final List<List<String>> TOLERANCES = List.of(
            List.of(),
            List.of("float_tolerance", "0"),
            List.of("float_tolerance", "1e-6"),
            List.of("float_absolute_tolerance", "0.1"),
            List.of("float_relative_tolerance", "0.1"),
            List.of("float_absolute_tolerance", "1e-250", "float_relative_tolerance", "1e-17"));

    private ComparisonFuzzer() {}

    public static void fuzzerTestOneInput(byte[] input) throws IOException {
        if (input.length < 2) {
            return;
        }
        List<String> flags = new ArrayList<>(TOLERANCES.get(Byte.toUnsignedInt(input[0]) / 4 % TOLERANCES.size()));
        if ((input[0] & 1) != 0) {
            flags.add("case_sensitive");
        }
        if ((input[0] & 2) != 0) {
            flags.add("space_change_sensitive");
        }
        int piece = 1 + Byte.toUnsignedInt(input[1]);
        String both = new String(input, 2, input.length - 2, ISO_8859_1);
        String answer = CHOICE.matcher(both).replaceAll("$1");
        String output = CHOICE.matcher(both).replaceAll("$2");
        if (HUGE_NUMBER.matcher(answer + " " + output).find()) {
            assertThat(compare(answer, output, flags, piece).map(Difference::place))
                    .isEqualTo(compare(answer, output, flags, 1).map(Difference::place));
        } else {
            check(answer, output, flags, piece);
        }
    }

    /** Holds the verdict and the place of a wrong token against the naive ones, and says whether it was accepted. */
    static boolean check(String answer, String output, List<String> flags, int piece) throws IOException {
        Optional<Difference> difference = compare(answer, output, flags, piece);
        assertThat(difference.isEmpty()).isEqualTo(NaiveValidator.accepts(answer, output, flags));
        if (difference.isPresent() && difference.get().kind() != Kind.WHITESPACE) {
            assertThat(difference
                            .filter(found -> found.kind() != Kind.TOO_SHORT)
                            .map(Difference::place))
                    .isEqualTo(NaiveValidator.firstWrongToken(answer, output, flags));
        }
        return difference.isEmpty();
    }

    private static Optional<Difference> compare(String answer, String output, List<String> flags, int piece)
            throws IOException {
        return new DefaultValidator(
                        new ByteArrayInputStream(answer.getBytes(ISO_8859_1)),
                        new ByteArrayInputStream(output.getBytes(ISO_8859_1)),
                        ComparisonRules.parse(flags),
                        piece)
                .firstDifference();
    }
}
