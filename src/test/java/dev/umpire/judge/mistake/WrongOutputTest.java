package dev.umpire.judge.mistake;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.compare.ComparisonRules;
import dev.umpire.judge.Bytes;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WrongOutputTest {
    private static final Bytes INPUT = Bytes.of("2\n41\n300\n5000\n6000\n");

    /** Semicolons stand for line breaks. */
    private static WrongOutput of(String output, String answer, String... flags) {
        return new WrongOutput(
                Bytes.of(output.replace(';', '\n')),
                Bytes.of(answer.replace(';', '\n')),
                ComparisonRules.parse(List.of(flags)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            CUT_SHORT  | 17;4;                                  | 17;4;250;9;
            CUT_SHORT  | 17;4;25                                | 17;4;250;9;
            OFF_BY_ONE | 16;3;249;                              | 17;4;250;
            OFF_BY_ONE | yes 1;NO 0;                            | YES 0;NO -1;
            OFF_BY_ONE | 1000000000000000000001;                | 1000000000000000000000;
            CHATTER    | Case #1: 2;Case #2: 2;Case #3: 1;      | 2;2;1;
            CHATTER    | Enter n: Enter k: 17;Enter n:4;        | 17;4;
            CHATTER    | n=4 k=17;17;n = 17;4;Done in 3 ms;     | 17;4;
            CHATTER    | The winner is 17.;The winner is 4.;    | 17;4;
            CHATTER    | 2;41 300;17;5000 6000;4;               | 17;4;
            CHATTER    | [17, 4, -250]                          | 17;4;-250;
            CHATTER    | Test 1: first wins!;Test 2: SECOND;    | FIRST;SECOND;
            CHATTER    | > YES 7;> NO 3;                        | YES 7;NO 3;
            """)
    void aSlipIsRecognised(Slip slip, String output, String answer) throws IOException {
        assertThat(of(output, answer).slip(INPUT)).contains(slip);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ;                              | 17;4;
            17;5;                          | 17;4;250;
            17;4;25;                       | 17;4;250;
            16;5;249;                      | 17;4;250;
            16;4;249;                      | 17;4;250;
            15;2;                          | 17;4;
            NO 8;NO 4;                     | YES 7;NO 3;
            FIRST;                         | FIRST;SECOND;FIRST;
            41 300;17;5000 6000;           | 17;4;
            17;3;4;                        | 17;4;
            17;4;4;                        | 17;4;
            Case 1: 17;Case 2: 5;          | 17;4;
            Case 1: 7;Case 2: 9;           | 1;2;
            Answer: 17;                    | 17;4;
            Answer: 4;Answer: 17;          | 17;4;
            Answer: -17;Answer: 4.5;       | 17;4;
            """)
    void whatIsOnlyNearlyASlipGetsNoHint(String output, String answer) throws IOException {
        assertThat(of(output, answer).slip(INPUT)).isEmpty();
    }

    @Test
    void theProblemsRulesSayWhichValuesAreRight() throws IOException {
        assertThat(of("area = 3.1416;", "3.14159265;", "float_tolerance", "1e-4")
                        .slip(INPUT))
                .contains(Slip.CHATTER);
        assertThat(of("area = 3.1416;", "3.14159265;").slip(INPUT)).isEmpty();
        assertThat(of("it is yes;", "YES;", "case_sensitive").slip(INPUT)).isEmpty();
    }

    @Test
    void aLongAnswerIsFollowedThroughItsLabels() throws IOException {
        List<String> answer =
                new Random(1).ints(20_000, 1, 4).mapToObj(Integer::toString).toList();
        String labelled = IntStream.range(0, answer.size())
                .mapToObj(i -> "debug " + i % 3 + ";Case " + i + ": " + answer.get(i) + ";")
                .collect(Collectors.joining());
        assertThat(of(labelled, String.join(";", answer)).slip(INPUT)).contains(Slip.CHATTER);
    }

    @Test
    void aMatchThatChanceExplainsTellsNothing() throws IOException {
        assertThat(of("NO;", "YES;").isTelling()).isFalse();
        assertThat(of("17;5;", "17;4;").isTelling()).isFalse();
        assertThat(of("170;5;", "17;4;").isTelling()).isTrue();
    }

    @Test
    void randomOutputsWithAndWithoutLabelsGetNoHint() throws IOException {
        Random random = new Random(2);
        for (int round = 0; round < 500; round++) {
            int values = List.of(2, 10, 1000).get(round % 3);
            String label = round % 2 == 0 ? "" : "Answer: ";
            String answer =
                    random.ints(30, 0, values).mapToObj(value -> value + ";").collect(Collectors.joining());
            String output = random.ints(30, 0, values)
                    .mapToObj(value -> label + value + ";")
                    .collect(Collectors.joining());
            assertThat(of(output, answer).slip(INPUT)).as(output).isEmpty();
        }
    }
}
