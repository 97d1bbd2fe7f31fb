package dev.umpire.shrink;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.description.generate.Purpose;
import dev.umpire.shrink.infer.Example;
import dev.umpire.shrink.infer.InputModel;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ShrinkerTest {
    private static List<Long> numbers(String text) {
        return Pattern.compile("-?\\d+")
                .matcher(text)
                .results()
                .map(found -> Long.valueOf(found.group()))
                .toList();
    }

    private static String shrunk(Formats format, InputModel model, Predicate<String> fails) throws Exception {
        for (int seed = 0; ; seed++) {
            assertThat(seed).as("the seeds that were tried for a failure").isLessThan(200);
            String start = format.generate(Purpose.GRADED, 0, seed);
            if (fails.test(start)) {
                return Shrinker.shrink(model, start, new Shrinker.Test() {
                    @Override
                    public boolean fails(String input) throws IOException {
                        return format.accepts(input) && fails.test(input);
                    }

                    @Override
                    public boolean isSpent() {
                        return false;
                    }
                });
            }
        }
    }

    private static void assertShrinks(Formats format, Predicate<String> fails, String smallest) throws Exception {
        assertThat(shrunk(format, format.inferred(), fails)).as("inferred").matches(smallest);
        assertThat(shrunk(format, format.described(), fails)).as("described").matches(smallest);
    }

    @Test
    void aListComesDownToTheOneValueThatMatters() throws Exception {
        assertShrinks(Formats.LIST, text -> text.contains("-"), "1\n-1\n");
    }

    @Test
    void allTestsButOneGo() throws Exception {
        assertShrinks(
                Formats.TESTS,
                text -> text.lines().anyMatch(line -> numbers(line).size() >= 3),
                "1\n3 0\n0 0 0\n");
    }

    @Test
    void aTreeStaysATree() throws Exception {
        Predicate<String> hasAFork = text -> {
            List<Long> ends = numbers(text.substring(text.indexOf('\n')));
            return ends.stream().anyMatch(vertex -> Collections.frequency(ends, vertex) >= 3);
        };
        assertShrinks(Formats.TREE, hasAFork, "4\n(\\d \\d\n){3}");
    }

    @Test
    void aConnectedGraphComesDownToOneShortCycle() throws Exception {
        assertShrinks(
                Formats.GRAPH, text -> numbers(text).get(1) >= numbers(text).get(0), "3 3\n(\\d \\d 1\n){3}1 1\n");
    }

    @Test
    void aGridLosesRowsAndColumns() throws Exception {
        assertShrinks(Formats.GRID, text -> text.contains("#"), "2 2\n([.#S]{2}\n){2}");
    }

    @Test
    void rangesFollowTheirList() throws Exception {
        Predicate<String> hasALongRange = text -> text.lines()
                .skip(2)
                .anyMatch(line -> numbers(line).get(1) - numbers(line).get(0) >= 2);
        assertShrinks(Formats.RANGES, hasALongRange, "3 1\n1 1 1\n1 3\n");
    }

    @Test
    void aPermutationKeepsTheOrderOfItsValues() throws Exception {
        Predicate<String> falls = text -> {
            List<Long> values = numbers(text);
            return IntStream.range(2, values.size()).anyMatch(i -> values.get(i) < values.get(i - 1));
        };
        assertShrinks(Formats.PERMUTATION, falls, "2\n2 1\n");
    }

    @Test
    void commandsKeepTheirForms() throws Exception {
        assertShrinks(Formats.COMMANDS, text -> text.matches("(?s).*add.*top.*"), "2\nadd 1\ntop\n");
    }

    @Test
    void theLastLineStays() throws Exception {
        assertShrinks(
                Formats.ENDED,
                text -> text.lines()
                        .anyMatch(line -> numbers(line).get(0) > numbers(line).get(1)),
                "2 1\n0 0\n");
    }

    @Test
    void rowsHaveCountsOfTheirOwn() throws Exception {
        assertShrinks(
                Formats.ROWS,
                text -> text.lines().skip(1).anyMatch(line -> numbers(line).get(0) >= 2),
                "1\n2 1 1\n");
    }

    @Test
    void aListInALineOfTextLosesItsItems() throws Exception {
        String start = "youngest([(ann, 35), (bob, 18), (cy, -23), (di, 19)])\n";
        InputModel model =
                InputModel.inferred(List.of(new Example("youngest([(eve, 7)])\n", true), new Example(start, false)));
        String person = "\\([a-z]+, -?\\d+\\)";

        String smallest = Shrinker.shrink(model, start, new Shrinker.Test() {
            @Override
            public boolean fails(String input) {
                return input.matches("youngest\\(\\[" + person + "(, " + person + ")*]\\)\n") && input.contains("-");
            }

            @Override
            public boolean isSpent() {
                return false;
            }
        });

        assertThat(smallest).matches("youngest\\(\\[\\([a-z], -\\d\\)]\\)\n");
    }

    /** A search between two values would end exactly on the number that the program was told. */
    @Test
    void aProgramCannotLeadAValueToANumberOfItsChoice() throws Exception {
        InputModel model = Formats.LIST.described();
        Random random = new Random(1);
        for (int round = 0; round < 20; round++) {
            long wanted = random.nextLong(100_000, 900_000);

            String smallest = shrunk(
                    Formats.LIST, model, text -> numbers(text).stream().skip(1).anyMatch(value -> value >= wanted));

            assertThat(smallest).matches("1\n([1-9]0{5,6}|131071|262143|524287)\n");
        }
    }
}
