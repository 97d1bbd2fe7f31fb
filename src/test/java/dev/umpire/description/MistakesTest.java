package dev.umpire.description;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.umpire.description.generate.Purpose;
import dev.umpire.description.structure.InvalidDescription;
import dev.umpire.description.structure.Line;
import dev.umpire.description.structure.Mistake;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each mistake in a description is given its place, and says what to write. */
class MistakesTest {
    private static List<Mistake> mistakesIn(String layout, String rules) {
        return assertThrows(
                        InvalidDescription.class,
                        () -> Descriptions.read(layout, rules).generator())
                .mistakes();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', ignoreLeadingAndTrailingWhitespace = false, textBlock = """
            n, m|1 <= n|input 1:2|Write names with spaces between them
            n;repeat n;  x|1 <= n|input 2:9|End the line with a colon
            n;repeat n:;x|1 <= n|input 2:1|Indent the lines that belong to it
            n;  x|1 <= n|input 2:3|Indent only under
            a[n];n|1 <= n|input 1:3|Put n on an earlier line
            n;a[n][n]|1 <= n|input 2:5|write 'repeat n:' and under it a[m]
            n n|1 <= n|input 1:3|already in use
            one of:;  add x|1 <= x|input 2:3|Start each form with a word in quotes
            n|1 <= N <= 5|where 1:6|Did you mean 'n'?
            n;a[n]|1 <= n <= 5;1 <= a_i <= 5|where 2:6|Did you mean 'a'?
            n;a[n]|1 <= a[i] <= 5|where 1:7|Write a without an index
            n|1 <= n <= 100,000|where 1:11|without commas
            n|1 <= 2n <= 5|where 1:7|Write a product with '*'
            n|- 5 <= n <= 9|where 1:1|If it is a minus, remove the space
            n|1 =< n|where 1:3|Write <=, >= or !=
            n|1 <= n <=|where 1:10|The line ends too soon
            n|1 <= n <= 1 / 0|where 1:13|divides by zero
            n|1 <= n <= 9^9^9|where 1:11|more than 10000 digits
            n|1 <= n <= sqrt(5)|where 1:11|The functions are min, max
            a[3]|a is sotred|where 1:6|Did you mean 'sorted'?
            n|n is distinct|where 1:1|Make it an array
            s|s is [a-z]+|where 1:11|Give the length in braces
            s|s is [a-z]{1..5};s <= 4|where 2:1|Write len(s)
            n;repeat n:;  u v|(u, v) is a tree|where 1:17|Write 'on' and the number of vertices
            a[3];k|a <= k|where 1:1|cannot share a rule
            n m|1 <= n <= 5;1 <= m|input 1:3|m has no upper bound
            n;a[n]|1 <= n <= 10^9;0 <= a <= 1|input 2:1|the limit is 10000000
            n;a[n]|1 <= n <= 10^7;a is a permutation|input 2:1|the limit is 2000000
            T;repeat T:;  x|T = 10^7;x = 1|input 2:1|at most 200000 tests
            n;repeat n:;  u v|(u, v) is a tree on n|input 2:1|Write a count such as n - 1
            a[3]|a is a permutation from 0|where 1:20|write 0 <= a < n, and a is distinct
            n m;repeat n tests:;  x|1 <= x|input 2:1|Remove the word 'tests'
            n m k|1 <= k <= 5;10 <= n;1 <= m <= 5;n <= m|where 4:1|These rules cannot all hold: '10 <= n', '1 <= m <= 5', 'n <= m'.
            n m|1 <= n <= 10^18;n < m;m < n|where 3:1|'n < m', 'm < n'
            n;a[n]|n = 5;1 <= a <= 4;a is distinct|where 3:1|'n = 5', '1 <= a <= 4', 'a is distinct'
            n m;repeat m:;  u v|n = 9;m <= 5;(u, v) is a connected graph on n|where 3:1|These rules cannot all hold
            n|1 <= n <= 10^9000;n is even;n is odd|where 3:1|no value of n that meets
            n|24 <= n <= 28;n is prime|where 2:1|no value of n that meets '24 <= n <= 28', 'n is prime'
            """)
    void aMistakeHasItsPlaceAndAdvice(String layout, String rules, String place, String advice) {
        Mistake first = mistakesIn(layout, rules).get(0);
        assertThat(first.message()).contains(advice);
        assertThat(first.origin() + " " + first.line() + ":" + first.column()).isEqualTo(place);
    }

    @Test
    void aPartCannotChangeWhatANameIs() throws Exception {
        Description problem = Descriptions.read("s", "");
        assertThatThrownBy(() -> problem.where(Line.of("part", "s is [ab]{1..3}")))
                .hasMessageContaining("Put the widest such rule there");
    }

    @Test
    void aFractionalBoundOnAnIntegerAndAPartThatIsWiderAreDoubted() throws Exception {
        List<Line> rules = Line.of("where", "0 <= x <= 0.5\n1 <= n <= 100");
        List<Line> own = Line.of("part", "1 <= n < 101\nn <= 1000");
        Description problem = Description.read(Line.of("input", "n x"), rules);
        assertThat(problem.doubtsAbout(rules)).singleElement().asString().contains("Line 1", "x has 3 decimals");
        assertThat(problem.where(own).doubtsAbout(own))
                .singleElement()
                .asString()
                .contains("Line 2", "'1 <= n <= 100' still holds");
    }

    @Test
    void everyFaultyRuleIsReported() {
        assertThat(mistakesIn("n m", "1 <= x;1 <= n <= 5;y <= 5"))
                .extracting(Mistake::line)
                .containsExactly(1, 3);
    }

    @Test
    void aDescriptionPastALimitIsRefused() {
        String nested = IntStream.range(0, 9)
                .mapToObj(depth -> " ".repeat(depth) + "repeat 2:;")
                .collect(Collectors.joining());
        assertThat(mistakesIn(nested + " ".repeat(9) + "x", "x = 1").get(0).message())
                .contains("nested at most 8 deep");
        assertThat(mistakesIn("x", "x = " + "(".repeat(21) + "1" + ")".repeat(21))
                        .get(0)
                        .message())
                .contains("more than 20 deep");
        assertThat(mistakesIn("x", "x = 1;".repeat(101)).get(0).message()).contains("at most 100 rules");
        assertThat(mistakesIn("\"a\";".repeat(101), "").get(0).message()).contains("at most 100 lines");
        assertThat(mistakesIn("x", "x = 1" + " + 0".repeat(125)).get(0).message())
                .contains("more than 500 characters");
    }

    @Test
    void aTestThatIsTooLargeSaysWhatToLimit() throws Exception {
        Description description = Descriptions.read("n;repeat n:;  s", "1 <= n <= 10^5;s is [a]{1..10^6}");
        assertThatThrownBy(() -> Descriptions.generate(description, Purpose.GRADED, 0, 1))
                .hasMessageContaining("more than 32 MiB");
    }

    @Test
    void signsFromAWordProcessorMeanTheSame() throws Exception {
        Description description = Descriptions.read("n", "\u22125 \u2264 n\u00A0\u2264 2\u00B710^2");
        assertThat(Stream.of("-6", "-5", "200", "201"))
                .filteredOn(number -> Uncheck.get(() -> Descriptions.objection(description, number + "\n"))
                        .isEmpty())
                .containsExactly("-5", "200");
    }
}
