package dev.umpire.shrink;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.description.generate.Purpose;
import dev.umpire.shrink.edit.Axis;
import dev.umpire.shrink.edit.Edit;
import dev.umpire.shrink.edit.Removal;
import dev.umpire.shrink.edit.Scaling;
import dev.umpire.shrink.infer.Example;
import dev.umpire.shrink.infer.InputModel;
import dev.umpire.shrink.invent.Inventor;
import dev.umpire.shrink.invent.Variation;
import dev.umpire.shrink.layout.ParsedInput;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class InputModelTest {
    @ParameterizedTest
    @EnumSource
    void theInferredLayoutReadsInputsThatItHasNotSeen(Formats format) throws Exception {
        InputModel model = format.inferred();
        for (int seed = 0; seed < 30; seed++) {
            String input = format.generate(seed % 2 == 0 ? Purpose.DRILL : Purpose.GRADED, seed, 1000 + seed);

            assertThat(model.read(input).map(read -> new Edit(read).text())).contains(input);
        }
    }

    @ParameterizedTest
    @EnumSource
    void manyInventedAndVariedInputsAreValid(Formats format) throws Exception {
        InputModel model = format.inferred();
        SplittableRandom random = new SplittableRandom(1);
        Set<String> invented = new HashSet<>();
        Set<String> varied = new HashSet<>();
        for (int round = 0; round < 200; round++) {
            String input = Inventor.invent(model, random, 6).orElseThrow();
            if (format.accepts(input)) {
                invented.add(input);
                String other = Variation.of(model, input, random);
                if (format.accepts(other) && !other.equals(input)) {
                    varied.add(other);
                }
            }
        }

        assertThat(invented.size()).isGreaterThan(50);
        assertThat(varied.size()).isGreaterThan(10);
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "ENDED")
    void aScaledInputIsValidAndHasTheSizeAskedFor(Formats format) throws Exception {
        InputModel model = format.inferred();
        ParsedInput input = model.read(format.generate(Purpose.GRADED, 0, 5)).orElseThrow();
        Scaling way = Scaling.allOf(model, input, null).get(0);

        String scaled = way.at().apply(way.size() / 2);

        assertThat(format == Formats.GRID || format.accepts(scaled)).as(scaled).isTrue();
        assertThat(scaled).startsWith(Long.toString(way.size() / 2));
    }

    @Test
    void aScaledPathIsStillAPath() throws Exception {
        List<Integer> names = IntStream.rangeClosed(1, 300).boxed().collect(Collectors.toList());
        Collections.shuffle(names, new Random(1));
        String path = IntStream.range(1, 300)
                .mapToObj(i -> names.get(i - 1) + " " + names.get(i) + "\n")
                .collect(Collectors.joining("", "300\n", ""));
        InputModel model = Formats.TREE.inferred();

        String scaled = Scaling.allOf(model, model.read(path).orElseThrow(), null)
                .get(0)
                .at()
                .apply(40);

        List<String> ends = List.of(StringUtils.split(scaled.substring("40\n".length())));
        assertThat(Formats.TREE.accepts(scaled)).isTrue();
        assertThat(ends).hasSize(78).allMatch(vertex -> Collections.frequency(ends, vertex) <= 2);
    }

    @Test
    void aListOfAllVerticesWithACountOfItsOwnIsNoPermutation() {
        InputModel model = InputModel.inferred(List.of(
                new Example("5 2\n4 1\n1 2\n2 3\n3 4\n4 5\n", true),
                new Example("6 5\n6 2 3 1 5\n1 2\n1 3\n3 4\n3 5\n5 6\n", false),
                new Example("4 3\n2 4 3\n1 2\n1 3\n1 4\n", false)));
        ParsedInput all = model.read("4 4\n4 3 2 1\n1 2\n2 3\n3 4\n").orElseThrow();
        List<Axis> axes = Axis.allOf(model, all);

        String smaller = new Removal(model, all, axes)
                .remove(axes.get(0), BitSet.valueOf(new long[] {8}), Removal.Mending.CONTRACT)
                .text();

        assertThat(smaller).isEqualTo("3 4\n3 3 2 1\n1 2\n2 3\n");
    }

    @Test
    void noValueOfASecretInputIsLearned() {
        InputModel model = InputModel.inferred(List.of(
                new Example("1\nann 5\n", true),
                new Example("2\nzebulon 918273\nquixote 7\n", false),
                new Example("3\nann 1\nbob 2\nxanthippe 3\n", false)));

        assertThat(model.toString()).contains("ann").doesNotContain("zebulon", "quixote", "xanthippe", "91827");
    }

    @Test
    void aCountedListIsFoundBeforeLinesOfText() {
        InputModel model = InputModel.inferred(List.of(
                new Example("3\nan\nold\npond\nan old pond\nold\n", true),
                new Example("2\nfrog\njumps\nfrog jumps\njumps frog frog\n", false),
                new Example("4\na\nb\nc\nd\na b\nd c b a\n", false)));
        ParsedInput input = model.read("2\nx\ny\nx y\ny\n").orElseThrow();
        List<Axis> axes = Axis.allOf(model, input);

        assertThat(new Removal(model, input, axes)
                        .remove(axes.get(0), BitSet.valueOf(new long[] {1}), Removal.Mending.DROP)
                        .text())
                .isEqualTo("1\ny\nx y\ny\n");
    }

    @Test
    void textWithNoStructureIsReadAsLines() {
        InputModel model = InputModel.inferred(
                List.of(new Example("to be  or\n not\n", true), new Example("a b\n\nc\nd e f\n", false)));

        assertThat(model.read("  any thing\n\nat all\n").map(read -> new Edit(read).text()))
                .contains("  any thing\n\nat all\n");
    }

    @ParameterizedTest
    @CsvSource({
        "LIST, 1/-7/, a single negative number",
        "LIST, 2/4 4/, two equal numbers",
        "LIST, 2/900000 1000000/, two large numbers",
        "TREE, 3/1 2/2 3/, a graph of three vertices and two edges",
        "GRID, 2 3/S../.#./, a grid of 2 by 3",
        "ROWS, 1/0/, an empty list"
    })
    void aSummarySaysWhatIsInAnInput(Formats format, String input, String words) throws Exception {
        assertThat(Summary.of(format.described(), input.replace('/', '\n'), null))
                .isEqualTo(words);
    }
}
