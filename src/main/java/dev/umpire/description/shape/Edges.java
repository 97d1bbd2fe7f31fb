package dev.umpire.description.shape;

import dev.umpire.description.structure.GraphKind;
import dev.umpire.description.structure.Seen;
import java.util.Arrays;

/**
 * Draws a graph of a shape and a kind, on vertices from 0. It is built on vertices in a hidden order, which for a dag is a
 * topological one, and is relabelled at the end.
 */
public final class Edges {
    private final GraphShape shape;
    private final GraphKind kind;
    private final boolean allowsLoops;
    private final int vertices;
    private final Chance chance;
    private final int[] from;
    private final int[] to;
    private final Seen seen = new Seen();

    /** Whether every edge goes from an earlier vertex to a later one. */
    private final boolean forward;

    /** The first vertex of the second component, or 0 if the graph need not have two. */
    private final int split;

    private int count;

    /** The number of edges must suit the kind. {@code allowsLoops} is false if the kind or another rule forbids them. */
    public Edges(GraphShape shape, GraphKind kind, boolean allowsLoops, int vertices, int edges, Chance chance) {
        this.shape = shape;
        this.kind = kind;
        this.allowsLoops = allowsLoops;
        this.vertices = vertices;
        this.chance = chance;
        this.from = new int[edges];
        this.to = new int[edges];
        this.forward = kind.acyclic()
                || (shape != GraphShape.CYCLE
                        && shape != GraphShape.MULTIPLE
                        && 2L * edges <= pairs(vertices)
                        && chance.oneIn(3));
        this.split = shape == GraphShape.DISCONNECTED && !kind.connected() && vertices > 1 ? chooseSplit(edges) : 0;
        if (edges > 0) {
            addSpanningTrees();
            addSpecialEdges();
            addRandomEdges();
            disguise();
        }
    }

    public int from(int edge) {
        return from[edge];
    }

    public int to(int edge) {
        return to[edge];
    }

    private static long pairs(long count) {
        return count * (count - 1) / 2;
    }

    private int chooseSplit(int edges) {
        for (int candidate : new int[] {chance.between(1, vertices - 1), vertices - 1}) {
            long room = pairs(candidate) + pairs(vertices - candidate);
            if (kind.simple() ? room >= edges : room > 0 || allowsLoops) {
                return candidate;
            }
        }
        return 0;
    }

    private boolean isFull() {
        return count == from.length;
    }

    private void add(int tail, int head) {
        if (forward && tail > head) {
            add(/* tail= */ head, /* head= */ tail);
            return;
        }
        boolean isAllowed = !isFull()
                && (tail != head || allowsLoops)
                && (!kind.simple()
                        || kind.tree()
                        || (kind.allowsBothWays()
                                ? seen.addPair(tail, head)
                                : seen.addPair(Math.min(tail, head), Math.max(tail, head))));
        if (isAllowed) {
            from[count] = tail;
            to[count++] = head;
        }
    }

    private void addSpanningTrees() {
        if (!kind.connected() && shape == GraphShape.RANDOM && chance.oneIn(2)) {
            return;
        }
        // Where the graph need not be connected, a loop and a parallel edge matter more than the last vertices.
        int most = from.length - (shape == GraphShape.MULTIPLE && !kind.connected() && from.length > 2 ? 2 : 0);
        for (int vertex = 1; vertex < vertices && count < most; vertex++) {
            if (vertex != split) {
                add(shape.parentOf(vertex, vertex < split ? 0 : split, chance), vertex);
            }
        }
    }

    private void addSpecialEdges() {
        int ofTrees = count;
        if (shape == GraphShape.CYCLE && !kind.acyclic()) {
            add(vertices - 1, 0);
        } else if (shape == GraphShape.MULTIPLE) {
            for (int edge = 0; edge < ofTrees && !isFull(); edge++) {
                boolean turned = edge > 0 && chance.oneIn(4);
                add(turned ? to[edge] : from[edge], turned ? from[edge] : to[edge]);
                if (edge == 0 || chance.oneIn(4)) {
                    add(to[edge], to[edge]);
                }
            }
        }
    }

    /** Drawing at random slows down as a simple graph fills up, so a dense one takes its edges from a list of all. */
    private void addRandomEdges() {
        long room = split > 0 ? pairs(split) + pairs(vertices - split) : pairs(vertices);
        boolean isDense = kind.simple() && !isFull() && 2L * from.length > room;
        boolean keepsColours =
                shape == GraphShape.BIPARTITE && vertices > 1 && (!kind.simple() || 4L * from.length <= room);
        if (isDense) {
            for (int pair : chance.order(vertices * vertices)) {
                if (pair / vertices < split == pair % vertices < split) {
                    add(pair / vertices, pair % vertices);
                }
            }
        }
        while (!isDense && !isFull()) {
            if (!kind.simple() && count > 0 && chance.oneIn(4)) {
                int copied = chance.below(count);
                add(from[copied], to[copied]);
            }
            int tail = chance.below(vertices);
            int head = tail < split ? chance.below(split) : chance.between(split, vertices - 1);
            if (!keepsColours || (tail + head) % 2 == 1) {
                add(tail, head);
            }
        }
    }

    /** The first and the last vertex often keep their places, since problems ask for a way from one to the other. */
    private void disguise() {
        int[] labels = new int[vertices];
        Arrays.setAll(labels, i -> i);
        boolean keepsEnds = shape == GraphShape.PATH || shape == GraphShape.MULTIPLE || !chance.oneIn(5);
        if (!chance.oneIn(4)) {
            chance.shuffle(labels, keepsEnds ? 1 : 0, keepsEnds ? vertices - 1 : vertices);
        }
        boolean turns = !kind.directed() && chance.oneIn(2);
        boolean shuffles = !chance.oneIn(4);
        for (int edge = count - 1; edge >= 0; edge--) {
            int other = shuffles ? chance.below(edge + 1) : edge;
            int tail = labels[from[other]];
            int head = labels[to[other]];
            from[other] = from[edge];
            to[other] = to[edge];
            boolean turned = turns && chance.oneIn(2);
            from[edge] = turned ? head : tail;
            to[edge] = turned ? tail : head;
        }
    }
}
