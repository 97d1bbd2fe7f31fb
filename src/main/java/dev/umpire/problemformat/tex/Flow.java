package dev.umpire.problemformat.tex;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gathers text into paragraphs. Spaces collapse, and neither a space nor a line break starts or ends one. */
final class Flow {
    private final List<Block> blocks = new ArrayList<>();
    private final List<Span> spans = new ArrayList<>();
    private final StringBuilder run = new StringBuilder();
    private Style runStyle = Style.PLAIN;
    private @Nullable Style pendingSpace;
    private boolean pendingBreak;

    void text(String text, Style style) {
        if (!text.isEmpty()) {
            settle();
            append(text, style);
        }
    }

    void space(Style style) {
        if (pendingSpace == null) {
            pendingSpace = style;
        }
    }

    void lineBreak() {
        pendingBreak = true;
    }

    void add(Span span) {
        if (span instanceof Span.Text text) {
            text(text.text(), text.style());
        } else {
            settle();
            endRun();
            spans.add(span);
        }
    }

    void add(Block block) {
        endParagraph();
        blocks.add(block);
    }

    void endParagraph() {
        endRun();
        if (!spans.isEmpty()) {
            blocks.add(new Block.Paragraph(List.copyOf(spans)));
            spans.clear();
        }
    }

    List<Block> blocks() {
        endParagraph();
        return blocks;
    }

    private void settle() {
        boolean started = !spans.isEmpty() || !run.isEmpty();
        if (started && pendingBreak) {
            endRun();
            spans.add(new Span.LineBreak());
        } else if (started && pendingSpace != null) {
            append(" ", pendingSpace);
        }
        pendingBreak = false;
        pendingSpace = null;
    }

    private void append(String text, Style style) {
        if (!style.equals(runStyle)) {
            endRun();
            runStyle = style;
        }
        run.append(text);
    }

    private void endRun() {
        if (!run.isEmpty()) {
            spans.add(new Span.Text(run.toString(), runStyle));
            run.setLength(0);
        }
    }
}
