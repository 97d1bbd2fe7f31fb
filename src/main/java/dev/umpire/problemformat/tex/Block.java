package dev.umpire.problemformat.tex;

import java.util.List;

sealed interface Block {
    record Paragraph(List<Span> spans) implements Block {}

    record Heading(int level, List<Span> spans) implements Block {}

    record Code(String text) implements Block {}

    record Quote(List<Block> blocks) implements Block {}

    record Items(boolean numbered, List<List<Block>> items) implements Block {}

    /** Rows of cells. The alignments are one of l, c and r for each column, as far as they are known. */
    record Table(String alignments, List<List<List<Span>>> rows) implements Block {}

    /** The command is nextsample or remainingsamples. */
    record Samples(String command) implements Block {}

    record Rule() implements Block {}
}
