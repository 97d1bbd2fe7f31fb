package dev.umpire.compare;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DefaultValidatorTest {
    private static Optional<Difference> compare(String answer, String output, String... flags) throws IOException {
        return DefaultValidator.compare(
                new ByteArrayInputStream(answer.getBytes(UTF_8)),
                new ByteArrayInputStream(output.getBytes(UTF_8)),
                ComparisonRules.parse(List.of(flags)));
    }

    @Test
    void theMessageNamesThePlaceInTheOutputAndNoValue() throws IOException {
        Difference difference = compare("70 80 90 987\n", "70\n\n80 90 9876\n").orElseThrow();
        assertThat(difference.message()).isEqualTo("The output first differs at line 3, token 3.");
        assertThat(difference.staffMessage()).contains("Expected \"987\", found \"9876\"");
    }

    @Test
    void theMessageTellsShortFromLong() throws IOException {
        assertThat(compare("7 8 9", "7 8").orElseThrow().message()).contains("too short", "2 tokens");
        assertThat(compare("7", " \n").orElseThrow().message()).contains("too short", "whitespace");
        assertThat(compare("7", "7\n8").orElseThrow().message()).contains("too long", "line 2, token 1");
    }

    @Test
    void otherWhitespaceIsReportedOnItsLine() throws IOException {
        assertThat(compare("a\nb c\n", "a\nb  c\n", "space_change_sensitive")
                        .orElseThrow()
                        .message())
                .contains("whitespace", "line 2");
    }

    @Test
    void aByteOrderMarkIsAnOrdinaryByte() throws IOException {
        assertThat(compare("42", "\uFEFF42").orElseThrow().kind()).isEqualTo(Difference.Kind.STRANGE_BYTES);
    }

    @ParameterizedTest
    @CsvSource({
        "1, 1.1, 0.1, true",
        "1, 1.1000000000000000000000000000001, 0.1, false",
        "1e999, 10e998, 0, true",
        "0, 1e-999, 1e-6, true",
        "1, 1e99999999, 0.5, false",
        "0, 0e999999999999999999999, 0, true",
        "1, 1e999999999999999999999, 0.5, false",
        "123456789012345678901234567890, 123456789012345678901234567891, 0, false"
    })
    void numbersAreComparedExactly(String answer, String output, String epsilon, boolean accepted) throws IOException {
        assertThat(compare(answer, output, "float_absolute_tolerance", epsilon).isEmpty())
                .isEqualTo(accepted);
    }

    @Test
    void placesAreCountedThroughManyBuffers() throws IOException {
        Difference difference = compare(
                        "12 0.50 ab\n".repeat(20_000) + "12 0.50\n",
                        "12 .5001 AB\r\n".repeat(20_000) + "12 .6\r\n",
                        "float_tolerance",
                        "1e-3")
                .orElseThrow();
        assertThat(difference)
                .isEqualTo(new Difference(
                        Difference.Kind.WRONG_TOKEN, new Difference.Place(20_001, 2, 60_002), "0.50", ".6"));
    }

    @Test
    void aHundredDigitsOfANumberCount() throws IOException {
        String start = "0.00" + "7".repeat(99);
        assertThat(compare(start + "1\n", start + "2\n", "float_tolerance", "0"))
                .isPresent();
        assertThat(compare(start + "71\n", start + "72\n", "float_tolerance", "0"))
                .isEmpty();
    }

    @Test
    void aToleranceIsOneNumberAndNothingElse() {
        assertThatThrownBy(() -> ComparisonRules.parse(List.of("float_tolerance", "1 2")))
                .hasMessageContaining("needs a number");
    }

    @Test
    void aNumberMayBeLongerThanAnyBuffer() throws IOException {
        String half = "0".repeat(100_000) + ".5" + "0".repeat(100_000);
        assertThat(compare("0.5 x", half + " x", "float_tolerance", "0")).isEmpty();
        assertThat(compare("0.5", half + "x", "float_tolerance", "0")).isPresent();
    }

    @ParameterizedTest
    @CsvSource({
        "ignore_case, Unknown flag 'ignore_case'",
        "float_tolerance, needs a number",
        "float_tolerance NaN, needs a number",
        "float_tolerance -1, needs a number",
        "float_relative_tolerance 1 float_relative_tolerance 1, given twice",
        "float_absolute_tolerance 1 float_tolerance 1, beside another"
    })
    void badFlagsAreNamed(String flags, String complaint) {
        assertThatThrownBy(() -> ComparisonRules.parse(List.of(flags.split(" ", -1))))
                .hasMessageContaining(complaint);
    }
}
