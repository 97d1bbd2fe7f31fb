package dev.umpire.shrink;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.umpire.description.Description;
import dev.umpire.description.generate.Purpose;
import dev.umpire.description.structure.InvalidDescription;
import dev.umpire.description.structure.Line;
import dev.umpire.shrink.infer.Example;
import dev.umpire.shrink.infer.InputModel;
import dev.umpire.shrink.layout.DescribedLayout;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Input formats by their descriptions, whose generator and validator share no code with this package. */
enum Formats {
    LIST("n\na[n]", "1 <= n <= 300", "-1000000 <= a <= 1000000"),
    TESTS("T\nrepeat T:\n  n k\n  a[n]", "1 <= T <= 10", "1 <= n <= 60", "0 <= k <= 1000", "0 <= a <= 1000"),
    TREE("n\nrepeat n - 1:\n  u v", "2 <= n <= 300", "(u, v) is a tree on n"),
    GRAPH(
            "n m\nrepeat m:\n  u v w\ns t",
            "2 <= n <= 100",
            "n - 1 <= m <= min(300, n * (n - 1) / 2)",
            "1 <= w <= 1000",
            "(u, v) is a connected simple graph on n",
            "1 <= s, t <= n"),
    GRID("h w\nrepeat h:\n  row", "2 <= h, w <= 25", "row is [.#]{w}", "row has one \"S\""),
    RANGES("n q\na[n]\nrepeat q:\n  l r", "1 <= n, q <= 200", "1 <= a <= 10^9", "1 <= l <= r <= n"),
    PERMUTATION("n\np[n]", "1 <= n <= 300", "p is a permutation"),
    COMMANDS("q\nrepeat q:\n  one of:\n    \"add\" x\n    \"top\"", "1 <= q <= 200", "1 <= x <= 10^6"),
    ENDED("repeat 1..50 tests:\n  a b\n\"0\" \"0\"", "1 <= a, b <= 10^6"),
    ROWS("n\nrepeat n:\n  k x[k]", "1 <= n <= 40", "0 <= k <= 30", "1 <= x <= 99999");

    @SuppressWarnings("ImmutableEnumChecker")
    final Description description;

    Formats(String layout, String... rules) {
        try {
            description = Description.read(Line.of("input", layout), Line.of("where", String.join("\n", rules)));
        } catch (InvalidDescription e) {
            throw new AssertionError(e);
        }
    }

    String generate(Purpose purpose, int number, long seed) throws Exception {
        return new String(
                description.generator().generate(purpose, number, seed).open().readAllBytes(), UTF_8);
    }

    boolean accepts(String input) throws IOException {
        return description
                .objectionTo(new ByteArrayInputStream(input.getBytes(UTF_8)))
                .isEmpty();
    }

    List<Example> testData() throws Exception {
        List<Example> data = new ArrayList<>(List.of(new Example(generate(Purpose.SAMPLE, 0, 1), true)));
        for (int number = 0; number < description.generator().secretCount(); number++) {
            data.add(new Example(generate(Purpose.SECRET, number, number), false));
        }
        return data;
    }

    /** Knows only the test data. */
    InputModel inferred() throws Exception {
        return InputModel.inferred(testData());
    }

    InputModel described() throws Exception {
        return InputModel.of(DescribedLayout.of(description), testData());
    }
}
