package dev.umpire.shrink.layout;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The order of an input's tokens.
 *
 * @param names by field; empty where a field has none
 */
public record Layout(List<Element> body, List<String> names) {
    /** Reads any text, as lines. */
    public static final Layout LINES = unnamed(
            List.of(new Element.Repeat(0, new Count.ToEnd(""), List.of(new Element.Rest(1), Element.LINE_END))), 2);

    public static Layout unnamed(List<Element> body, int fields) {
        return new Layout(List.copyOf(body), Collections.nCopies(fields, ""));
    }

    public int fields() {
        return names.size();
    }

    /** Empty if the text is laid out otherwise. */
    public Optional<ParsedInput> read(String text) {
        Tokens tokens = new Tokens();
        Reader reader = new Reader(text, fields(), tokens);
        return reader.read(body) && reader.isAtEnd() ? Optional.of(new ParsedInput(text, tokens)) : Optional.empty();
    }

    /** Every repeat, outer ones first. */
    public List<Element.Repeat> repeats() {
        return repeatsIn(body).toList();
    }

    private static Stream<Element.Repeat> repeatsIn(List<Element> elements) {
        return elements.stream().flatMap(element -> {
            if (element instanceof Element.Repeat repeat) {
                return Stream.concat(Stream.of(repeat), repeatsIn(repeat.body()));
            }
            return element instanceof Element.OneOf choice
                    ? choice.forms().stream().flatMap(Layout::repeatsIn)
                    : Stream.empty();
        });
    }

    /** The last repeat that is inside no other. Its rounds may be tests or queries. */
    public Optional<Element.Repeat> lastRepeat() {
        return body.stream()
                .flatMap(element -> element instanceof Element.Repeat repeat ? Stream.of(repeat) : Stream.empty())
                .reduce((earlier, later) -> later);
    }
}
