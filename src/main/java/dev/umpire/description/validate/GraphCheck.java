package dev.umpire.description.validate;

import dev.umpire.description.structure.Bounds;
import dev.umpire.description.structure.GraphKind;
import dev.umpire.description.structure.Rule;
import dev.umpire.description.structure.Seen;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Checks the edges of a graph. Comparisons have already checked that their ends are vertices, and how many there are. */
final class GraphCheck implements Check {
    private final Rule.Graph rule;
    private final GraphKind kind;
    private final Values values;
    private Seen edges = new Seen();
    private Components components = new Components(0);

    /** Each edge's two ends in turn, kept only to look for a cycle. */
    private IntStream.Builder ends = IntStream.builder();

    private int vertices;
    private long lastLine;

    GraphCheck(Rule.Graph rule, Values values) {
        this.rule = rule;
        this.kind = rule.kind();
        this.values = values;
    }

    @Override
    public void start() throws Violation {
        vertices = InputValidator.countOf(rule.vertices(), Bounds.MOST_KEPT, "the number of vertices", values);
        edges = new Seen();
        components = new Components(kind.connected() ? vertices : 0);
        ends = IntStream.builder();
        lastLine = values.line();
    }

    @Override
    public void value() throws Violation {
        int from = values.numbers[rule.from().slot()].intValue() - rule.first();
        int to = values.numbers[rule.to().slot()].intValue() - rule.first();
        lastLine = values.line();
        if (from == to && !kind.allowsLoops()) {
            throw badEdge("is a loop");
        }
        if (kind.connected() && !components.join(from, to) && kind.tree()) {
            throw badEdge("closes a cycle");
        }
        if (kind.simple()
                && !kind.tree()
                && !(kind.directed()
                        ? edges.addPair(from, to)
                        : edges.addPair(Math.min(from, to), Math.max(from, to)))) {
            throw badEdge("came before");
        }
        if (kind.acyclic()) {
            ends.add(from).add(to);
        }
    }

    private Violation badEdge(String reason) {
        return values.broken(
                rule, "the edge " + values.show(List.of(rule.from(), rule.to())), ", because it " + reason);
    }

    @Override
    public void finish() throws Violation {
        if (components.count() > 1) {
            int apart = IntStream.range(0, vertices)
                    .filter(vertex -> components.rootOf(vertex) != components.rootOf(0))
                    .findFirst()
                    .orElseThrow();
            throw badGraph("no path joins " + rule.first() + " and " + (apart + rule.first()));
        }
        if (kind.acyclic() && hasCycle(ends.build().toArray())) {
            throw badGraph("it has a cycle");
        }
    }

    private Violation badGraph(String reason) {
        return Values.brokenAt(lastLine, rule, "the graph", ", because " + reason);
    }

    /** Takes away vertices that no edge enters, for as long as there are any. */
    private boolean hasCycle(int[] pairs) {
        int[] entering = new int[vertices];
        int[] firstEdge = new int[vertices];
        int[] nextEdge = new int[pairs.length / 2];
        Arrays.fill(firstEdge, -1);
        for (int edge = 0; edge < nextEdge.length; edge++) {
            nextEdge[edge] = firstEdge[pairs[2 * edge]];
            firstEdge[pairs[2 * edge]] = edge;
            entering[pairs[2 * edge + 1]]++;
        }
        int[] free = new int[vertices];
        int count = 0;
        for (int vertex = 0; vertex < vertices; vertex++) {
            if (entering[vertex] == 0) {
                free[count++] = vertex;
            }
        }
        for (int i = 0; i < count; i++) {
            for (int edge = firstEdge[free[i]]; edge >= 0; edge = nextEdge[edge]) {
                if (--entering[pairs[2 * edge + 1]] == 0) {
                    free[count++] = pairs[2 * edge + 1];
                }
            }
        }
        return count < vertices;
    }
}
