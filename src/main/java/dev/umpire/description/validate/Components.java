package dev.umpire.description.validate;

import java.util.stream.IntStream;

/** Which vertices are joined so far. */
public final class Components {
    private final int[] parents;
    private int count;

    public Components(int vertices) {
        this.parents = IntStream.range(0, vertices).toArray();
        this.count = vertices;
    }

    public int rootOf(int vertex) {
        int at = vertex;
        while (parents[at] != at) {
            parents[at] = parents[parents[at]];
            at = parents[at];
        }
        return at;
    }

    /** Puts the second's component under the first's root, and tells whether they were apart. */
    public boolean join(int one, int other) {
        int root = rootOf(one);
        int joined = rootOf(other);
        parents[joined] = root;
        count -= root == joined ? 0 : 1;
        return root != joined;
    }

    public int count() {
        return count;
    }
}
