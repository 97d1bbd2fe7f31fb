package dev.umpire.description.shape;

import dev.umpire.description.structure.Bounds;

/** The shape of a graph. Where the rules ask for more edges than it has, random ones are added. */
public enum GraphShape {
    RANDOM,
    PATH,
    STAR,
    CATERPILLAR,
    BINARY_TREE,
    /** A tree in which each vertex hangs from one of the last few. */
    DEEP_TREE,
    CYCLE,
    DISCONNECTED,
    /** A deep tree with loops and parallel edges. */
    MULTIPLE,
    BIPARTITE,
    DENSE;

    /** The number of edges that suits the shape, or as many as possible. */
    public long edgesFor(long vertices, Size size, Chance chance) {
        int some = chance.below((int) Math.min(Bounds.MOST_ITEMS, vertices) + 1);
        return switch (this) {
            case PATH, STAR, CATERPILLAR, BINARY_TREE, DEEP_TREE -> vertices - 1;
            case CYCLE -> vertices;
            case DISCONNECTED -> Math.max(0, vertices - 3) / 2 + some / 2;
            case MULTIPLE -> 2 * vertices + some + 1;
            case RANDOM, BIPARTITE -> size.isLarge() ? Long.MAX_VALUE : vertices - 1 + some + some / 2;
            case DENSE -> size.isLarge() ? Long.MAX_VALUE : Math.min(vertices * vertices, 10 * vertices);
        };
    }

    /** The earlier vertex from which this one hangs, in a spanning tree of the vertices from {@code root} on. */
    int parentOf(int vertex, int root, Chance chance) {
        int number = vertex - root;
        return root
                + switch (this) {
                    case PATH, CYCLE -> number - 1;
                    case STAR -> 0;
                    case CATERPILLAR -> (number - 1) & ~1;
                    case BINARY_TREE -> (number - 1) / 2;
                    case DEEP_TREE, MULTIPLE -> Math.max(0, number - (chance.oneIn(4) ? chance.between(2, 4) : 1));
                    case BIPARTITE -> number - 1 - 2 * chance.below((number + 1) / 2);
                    case RANDOM, DISCONNECTED, DENSE -> chance.below(number);
                };
    }
}
