package dev.umpire.judge.mistake;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.compare.ComparisonRules;
import dev.umpire.judge.Bytes;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The wrapped and rounded values are what C prints. */
class NumberSlipTest {
    private static Optional<NumberSlip> slipOf(String output, String answer, String... flags) throws IOException {
        return new WrongOutput(Bytes.of(output), Bytes.of(answer), ComparisonRules.parse(List.of(flags))).numberSlip();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            OVERFLOW_32      | 7 1410065408             | 7 10000000000
            OVERFLOW_32      | YES -1294967296          | yes 3000000000
            OVERFLOW_32      | 2820130816               | 20000000000
            OVERFLOW_32      | 2147483647               | 5000000000
            OVERFLOW_32      | -897458648               | 1250025000
            OVERFLOW_64      | -4249290049419214848     | 51090942171709440000
            OVERFLOW_64      | 14197454024290336768     | 51090942171709440000
            TOO_FEW_DIGITS   | 3.14 2.72                | 3.14159265 2.71828183
            TOO_FEW_DIGITS   | 3.141 2.718 0.666        | 3.14159265 2.71828183 0.66666667
            TOO_FEW_DIGITS   | 1.23457e+06              | 1234567
            TOO_FEW_DIGITS   | 123457 0.5               | 123456.789 0.500
            SINGLE_PRECISION | 123456.789062            | 123456.789000
            SINGLE_PRECISION | 1234567936               | 1234567891
            DOUBLE_PRECISION | 123456789012345680 5     | 123456789012345677 5
            """)
    void whatHappenedToTheNumbersIsNamed(NumberSlip slip, String output, String answer) throws IOException {
        assertThat(slipOf(output, answer)).contains(slip);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1410065408 8           | 10000000000 7
            1410065408             | 10000000000 7
            0                      | 4294967296
            549755813888           | 1099511627776
            2147483647             | 12
            2 3                    | 2.5 3.25
            2.000000               | 2.500000
            0.5                    | 0.53
            3.15                   | 3.14
            1000000000             | 1000000003
            1000000000000000000    | 999999999999999999
            12345.000000           | 12345.000300
            1e999                  | 17
            """)
    void whatAnotherMistakeExplainsAsWellIsNotNamed(String output, String answer) throws IOException {
        assertThat(slipOf(output, answer)).isEmpty();
    }

    @Test
    void aNumberWithinTheToleranceIsRight() throws IOException {
        assertThat(slipOf("1.0000004 3.142", "1.0 3.14159265", "float_tolerance", "1e-6"))
                .contains(NumberSlip.TOO_FEW_DIGITS);
        assertThat(slipOf("1.0000004 3.142", "1.0 3.14159265")).isEmpty();
    }

    @Test
    void anAnswerOfMegabytesIsReadToItsEnd() throws IOException {
        String start = "123456\n".repeat(300_000);
        assertThat(slipOf(start + "1410065408", start + "10000000000")).contains(NumberSlip.OVERFLOW_32);
    }

    @Test
    void answersThatAreOnlyCloseGetAHintLessThanOnceInAHundredTimes() throws IOException {
        Random random = new Random(3);
        int hints = 0;
        for (int round = 0; round < 2000; round++) {
            long answer = random.nextLong(1L << random.nextInt(4, 62));
            long output = answer + 1 + random.nextLong(1L << random.nextInt(20));
            hints += slipOf(Long.toString(output), Long.toString(answer)).isPresent() ? 1 : 0;
        }
        assertThat(hints).isLessThan(20);
    }
}
