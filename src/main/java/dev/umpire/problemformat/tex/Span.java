package dev.umpire.problemformat.tex;

import java.util.List;
import java.util.stream.Collectors;

/** A piece of a paragraph. None holds a line feed. */
sealed interface Span {
    record Text(String text, Style style) implements Span {}

    record Formula(String tex, boolean display, Style style) implements Span {}

    record Link(String address, List<Span> label) implements Span {}

    record Image(String file, String description) implements Span {}

    record LineBreak() implements Span {}

    static String plainText(List<Span> spans) {
        return spans.stream().map(Span::plainText).collect(Collectors.joining());
    }

    private static String plainText(Span span) {
        if (span instanceof Text text) {
            return text.text();
        }
        if (span instanceof Formula formula) {
            return formula.tex();
        }
        return span instanceof Link link ? plainText(link.label()) : "";
    }
}
