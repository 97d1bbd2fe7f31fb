package dev.umpire.description;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.description.generate.Purpose;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.RepetitionInfo;
import org.junit.jupiter.api.Test;

/** What the manual promises of every graded input. The tests read the inputs with parsers of their own. */
class ShapesTest {
    private record Graph(int n, List<List<Integer>> edges) {
        long mostDegree() {
            return Collections.max(edges.stream()
                    .flatMap(List::stream)
                    .collect(Collectors.groupingBy(vertex -> vertex, Collectors.counting()))
                    .values());
        }

        boolean isConnected() {
            Set<Integer> reached = new HashSet<>(Set.of(1));
            for (int before = 0; before < reached.size(); ) {
                before = reached.size();
                edges.stream()
                        .filter(edge -> !Collections.disjoint(edge, reached))
                        .forEach(reached::addAll);
            }
            return reached.size() == n;
        }

        boolean isTree() {
            return n > 4 && edges.size() == n - 1 && isConnected();
        }
    }

    private static Iterator<String> graded(String layout, String rules, long seed) throws Exception {
        return Descriptions.generate(Descriptions.read(layout, rules), Purpose.GRADED, 0, seed)
                .lines()
                .iterator();
    }

    private static List<Long> numbers(String line) {
        return Stream.of(StringUtils.split(line)).map(Long::valueOf).toList();
    }

    private static List<List<Long>> arrays(String rules, long seed) throws Exception {
        Iterator<String> lines = graded("T;repeat T:;  n;  a[n]", rules, seed);
        List<List<Long>> arrays = new ArrayList<>();
        for (int test = Integer.parseInt(lines.next()); test > 0; test--) {
            lines.next();
            arrays.add(numbers(lines.next()));
        }
        return arrays;
    }

    private static boolean rises(List<Long> array) {
        return Set.copyOf(array).size() > 4
                && array.equals(array.stream().sorted().toList());
    }

    @RepeatedTest(20)
    void arraysHaveEveryAwkwardShape(RepetitionInfo seed) throws Exception {
        assertThat(arrays("1 <= T <= 10;1 <= n <= 500;-10^9 <= a <= 10^9", seed.getCurrentRepetition()))
                .anyMatch(array -> array.size() == 1)
                .anyMatch(array -> array.size() == 500 && Set.copyOf(array).size() > 400)
                .anyMatch(array -> array.size() > 4
                        && array.size() < 500
                        && Set.copyOf(array).size() == 1)
                .anyMatch(array -> array.size() > 4 && Collections.max(array) < 0)
                .anyMatch(array -> array.stream().mapToLong(Long::longValue).sum() > 1L << 32)
                .anyMatch(ShapesTest::rises)
                .anyMatch(array -> rises(array.stream().map(value -> -value).toList()))
                .anyMatch(array -> array.containsAll(List.of(-1_000_000_000L, 1_000_000_000L))
                        && array.stream()
                                .anyMatch(value -> Math.abs(value) > 2
                                        && LongStream.of(-1, 0, 1)
                                                .anyMatch(step -> Long.bitCount(Math.abs(value) + step) == 1)));
    }

    @RepeatedTest(5)
    void aTightSumGoesToOneLargeTestAndLeavesTheOthersTheirShapes(RepetitionInfo seed) throws Exception {
        assertThat(arrays(
                        "1 <= T <= 10^4;1 <= n <= 20000;sum(n) <= 20000;-9 <= a <= 400000",
                        seed.getCurrentRepetition()))
                .hasSizeGreaterThanOrEqualTo(10)
                .anyMatch(array -> array.size() > 18_000
                        && array.stream().mapToLong(Long::longValue).sum() > 1L << 32)
                .anyMatch(array -> array.size() == 1)
                .anyMatch(array -> array.size() > 4 && Collections.max(array) < 0)
                .anyMatch(ShapesTest::rises);
    }

    @RepeatedTest(20)
    void graphsHaveEveryAwkwardShape(RepetitionInfo seed) throws Exception {
        Iterator<String> lines = graded(
                "T;repeat T:;  n m;  repeat m:;    u v",
                "1 <= T <= 10;1 <= n <= 60;0 <= m <= 200;(u, v) is a graph on n",
                seed.getCurrentRepetition());
        List<Graph> graphs = new ArrayList<>();
        for (int test = Integer.parseInt(lines.next()); test > 0; test--) {
            List<Long> sizes = numbers(lines.next());
            graphs.add(new Graph(
                    sizes.get(0).intValue(),
                    Stream.generate(lines::next)
                            .limit(sizes.get(1))
                            .map(line ->
                                    numbers(line).stream().map(Long::intValue).toList())
                            .toList()));
        }
        assertThat(graphs)
                .anyMatch(graph -> graph.n() == 1 && graph.edges().isEmpty())
                .anyMatch(graph -> graph.n() == 60 && graph.edges().size() == 200)
                .anyMatch(graph -> graph.n() == 60 && graph.isTree() && graph.mostDegree() == 2)
                .anyMatch(graph -> graph.isTree() && graph.mostDegree() == graph.n() - 1)
                .anyMatch(graph -> graph.n() > 4 && !graph.edges().isEmpty() && !graph.isConnected())
                .anyMatch(graph -> graph.n() < 20
                        && graph.edges().stream().anyMatch(edge -> edge.get(0).equals(edge.get(1)))
                        && Set.copyOf(graph.edges()).size() < graph.edges().size());
    }

    @RepeatedTest(20)
    void wordsHaveEveryAwkwardShape(RepetitionInfo seed) throws Exception {
        assertThat(graded("T;repeat T:;  s", "1 <= T <= 10;s is [a-z]{1..79}", seed.getCurrentRepetition()))
                .toIterable()
                .anyMatch(word -> word.matches("[a-z]"))
                .anyMatch(word -> word.matches("(.)\\1{78}"))
                .anyMatch(word -> word.matches("(?!(.)\\1*$).{7,}")
                        && IntStream.range(2, 6).anyMatch(period -> word.startsWith(word.substring(period))))
                .anyMatch(word -> word.matches("(?!(.)\\1*$).{7,}") && word.equals(StringUtils.reverse(word)));
    }

    @Test
    void withOneTestEveryInputIsLargeAndTheShapesVary() throws Exception {
        List<List<Long>> arrays = new ArrayList<>();
        for (int seed = 0; seed < 80; seed++) {
            Iterator<String> lines = graded("n;a[n]", "1 <= n <= 200;-10^9 <= a <= 10^9", seed);
            lines.next();
            arrays.add(numbers(lines.next()));
        }
        assertThat(arrays)
                .doesNotHaveDuplicates()
                .allMatch(array -> array.size() >= 180)
                .anyMatch(ShapesTest::rises)
                .anyMatch(array -> Set.copyOf(array).size() == 1)
                .anyMatch(array -> Collections.max(array) < 0)
                .anyMatch(array -> Collections.min(array) > 900_000_000);
    }

    @Test
    void aListOfListsIsOneTestUnlessItsAuthorSaysOtherwise() throws Exception {
        String rules = "1 <= n <= 50;1 <= k <= 5;1 <= a <= 9";
        assertThat(Descriptions.read("n;repeat n:;  k a[k]", rules).generator().mostTests())
                .isEqualTo(1);
        assertThat(Descriptions.read("n;repeat n tests:;  k a[k]", rules)
                        .generator()
                        .mostTests())
                .isEqualTo(50);
        for (String count : List.of("num_tests", "testCases", "contestants", "suitcases")) {
            assertThat(Descriptions.read("%1$s;repeat %1$s:;  k a[k]".formatted(count), rules.replace("n", count))
                            .generator()
                            .mostTests())
                    .as(count)
                    .isEqualTo(count.startsWith("num") || count.startsWith("test") ? 50 : 1);
        }
    }

    @Test
    void anInputForGrowthPassesTheLimitsButKeepsTheOtherRules() throws Exception {
        String layout = "T;repeat T:;  n m k;  repeat m:;    u v";
        String graph = "1 <= k <= 5;(u, v) is a connected simple graph on n;1 <= T <= 9;";
        Description small = Descriptions.read(layout, graph + "1 <= n <= 50;m <= min(100, n * n);sum(n) <= 60");
        String input = new String(
                small.generator()
                        .enlargedTo(3000, null)
                        .generate(Purpose.GROWTH, 0, 1)
                        .open()
                        .readAllBytes(),
                ISO_8859_1);
        assertThat(input).startsWith("1\n3000 6000 ");
        assertThat(Descriptions.objection(Descriptions.read(layout, graph), input))
                .isEmpty();
    }
}
