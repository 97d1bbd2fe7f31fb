package dev.umpire.shrink.layout;

import java.util.List;
import java.util.stream.Stream;

/** One piece of a layout. */
public sealed interface Element {
    Element LINE_END = new LineEnd();

    /** One token. */
    record Value(int field) implements Element {}

    /** The rest of the line, with its spaces. It may be empty. */
    record Rest(int field) implements Element {}

    /** A token that is always the same. */
    record Keyword(String word) implements Element {}

    /** A line break. */
    record LineEnd() implements Element {}

    /** A list on one line, or a block of lines. Its own {@code field} has no token, and numbers the rounds from 1. */
    record Repeat(int field, Count count, List<Element> body) implements Element {
        /** The fields that have one token in each round. */
        public List<Integer> columns() {
            return body.stream()
                    .flatMap(element -> element instanceof Value value ? Stream.of(value.field()) : Stream.empty())
                    .toList();
        }
    }

    /** One of several forms, each of which starts with a keyword. */
    record OneOf(List<List<Element>> forms) implements Element {}
}
