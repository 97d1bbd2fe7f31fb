package dev.umpire.compare;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AnyOrderTest {
    private static final String LINES = "lines_in_any_order";
    private static final String TOKENS = "tokens_in_any_order";
    private static final String WITHIN = "tokens_in_any_order_within_lines";

    private static Optional<Difference> compare(String answer, String output, String... flags) throws IOException {
        return DefaultValidator.compare(
                () -> new ByteArrayInputStream(answer.getBytes(UTF_8)),
                () -> new ByteArrayInputStream(output.getBytes(UTF_8)),
                ComparisonRules.parse(List.of(flags)));
    }

    /** The text in a form that is the same for all its orders, by sorting. */
    private static List<String> sorted(String text, String flag) {
        List<List<String>> lines = text.toLowerCase(Locale.ROOT)
                .lines()
                .filter(line -> !line.isBlank())
                .map(line -> Arrays.asList(line.strip().split(" +", -1)))
                .toList();
        Stream<String> items = switch (flag) {
            case LINES -> lines.stream().map(List::toString).sorted();
            case TOKENS -> lines.stream().flatMap(List::stream).sorted();
            default ->
                lines.stream().map(line -> line.stream().sorted().toList().toString());
        };
        return items.toList();
    }

    @ParameterizedTest
    @ValueSource(strings = {LINES, TOKENS, WITHIN})
    void agreesWithSorting(String flag) throws IOException {
        Random random = new Random(1);
        List<String> pieces = List.of("a", "A", "b", "\0", "é", "1234567", " ", " ", " ", "\n", "\n");
        int accepted = 0;
        for (int round = 0; round < 5000; round++) {
            List<String> text = new ArrayList<>(random.ints(random.nextInt(9), 0, pieces.size())
                    .mapToObj(pieces::get)
                    .toList());
            String answer = String.join("", text);
            Collections.shuffle(text, random);
            String output = String.join("", text) + (round % 5 == 0 ? pieces.get(random.nextInt(pieces.size())) : "");
            boolean same = sorted(answer, flag).equals(sorted(output, flag));
            assertThat(compare(answer, output, flag).isEmpty())
                    .as("%s against %s", output, answer)
                    .isEqualTo(same);
            accepted += same ? 1 : 0;
        }
        assertThat(accepted).isBetween(1000, 4000);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            lines_in_any_order | 71 72/73 74/75 | 75/ /71 72/74 73 | Line 4 of the output is wrong | Found "74 73", and missed "73 74". | 3
            lines_in_any_order | 71/72          | 72/71/71         | Line 3 of the output is wrong | Found "71".                        | 3
            lines_in_any_order | 71/72/73       | 73/71            | too short                     | Expected "72", found the end.      | 2
            tokens_in_any_order | 71 71 72      | 72/71 72         | wrong at line 2, token 2      | Found "72", and missed "71".       | 1
            tokens_in_any_order_within_lines | 71 72/73 74 | 72 71/74 75 | differs on line 2       | Expected "73 74", found "74 75".   | 3
            tokens_in_any_order_within_lines | 71          | 71/72       | too long                | Expected the end, found "72".      | 2
            """)
    void onlyStaffAreToldAValue(String flag, String answer, String output, String told, String detail, long token)
            throws IOException {
        Difference difference = compare(answer.replace('/', '\n'), output.replace('/', '\n'), flag)
                .orElseThrow();

        assertThat(difference.message()).contains(told).doesNotContain("7");
        assertThat(difference.staffMessage()).endsWith(detail);
        assertThat(difference.expectedToken()).isEqualTo(token);
    }

    @Test
    void findsTheOneWrongTokenAmongManyAndOneAmongAllWrong() throws IOException {
        int count = 300_000;
        String answer = IntStream.range(0, count).mapToObj(i -> i + "\n").collect(Collectors.joining());
        String reversed =
                IntStream.range(0, count).mapToObj(i -> (count - 1 - i) + "\n").collect(Collectors.joining());

        assertThat(compare(answer, reversed, TOKENS)).isEmpty();
        assertThat(compare(answer, reversed.replace("\n123456\n", "\n7\n"), TOKENS)
                        .orElseThrow()
                        .staffMessage())
                .endsWith("Found \"7\", and missed \"123456\".");
        assertThat(compare(answer, reversed.replace("\n", "x\n"), LINES)
                        .orElseThrow()
                        .found())
                .endsWith("x");
    }

    @Test
    void caseCountsOnRequest() throws IOException {
        assertThat(compare("a b", "B a", TOKENS, "case_sensitive")).isPresent();
        assertThat(compare("a B", "B a", TOKENS, "case_sensitive")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"float_tolerance 1,write a checker", "space_change_sensitive,write a checker", TOKENS + ",Keep one"})
    void refusesWhatCannotGoWithAnOrder(String other, String advice) {
        assertThatThrownBy(() -> ComparisonRules.parse(List.of((LINES + " " + other).split(" ", -1))))
                .hasMessageContaining(advice);
    }
}
