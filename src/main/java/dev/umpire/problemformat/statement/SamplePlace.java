package dev.umpire.problemformat.statement;

import org.commonmark.node.CustomBlock;

/** Where a statement asks for samples. It always stands between two top-level blocks. */
public final class SamplePlace extends CustomBlock {
    private final boolean remaining;

    SamplePlace(boolean remaining) {
        this.remaining = remaining;
    }

    /** Whether it asks for all samples that have not been shown, rather than for the next one. */
    public boolean remaining() {
        return remaining;
    }

    /** How many of the samples have been shown after this place, if {@code before} were shown before it. */
    public int placedAfter(int before, int samples) {
        return remaining ? samples : Math.min(samples, before + 1);
    }
}
