package dev.umpire.description.structure;

/** What a rule says of a graph. A tree is connected and simple, and a dag is directed and acyclic. */
public record GraphKind(boolean tree, boolean connected, boolean simple, boolean directed, boolean acyclic) {
    public boolean allowsLoops() {
        return !simple && !acyclic;
    }

    /** Whether an edge and its reverse are two different edges that may both be there. */
    public boolean allowsBothWays() {
        return directed && !acyclic;
    }
}
