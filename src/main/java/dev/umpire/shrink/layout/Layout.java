package dev.umpire.shrink.layout;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The order of an input's tokens.
 *
 * @param names by field; empty where a field has none
 */
public record Layout(List<Element> body, List<String> names) {
    /** The rounds of a repeat, and all tokens before them but its count. */
    public record Divided(String before, Stream<String> rounds) {}

    /** Reads any text, as lines. */
    public static final Layout LINES = unnamed(
            List.of(new Element.Repeat(0, new Count.ToEnd(""), List.of(new Element.Rest(1), Element.LINE_END))), 2);

    public static Layout unnamed(List<Element> body, int fields) {
        return new Layout(List.copyOf(body), Collections.nCopies(fields, ""));
    }

    public int fields() {
        return names.size();
    }

    /** Empty if the text is laid out otherwise, or has too many tokens to be kept. */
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

    /** The last repeat of whole lines that is inside no other. Its rounds may be tests or queries. */
    public Optional<Element.Repeat> lastRepeat() {
        return body.stream()
                .flatMap(element -> element instanceof Element.Repeat repeat ? Stream.of(repeat) : Stream.empty())
                .reduce((earlier, later) -> later)
                .filter(repeat -> repeat.body().contains(Element.LINE_END)
                        || repeat.columns().isEmpty());
    }

    /** Cuts a text of any length at the rounds of the last repeat, as far as they can be read. */
    public Optional<Divided> divide(String text) {
        Element.Repeat repeat = lastRepeat().orElse(null);
        Tokens tokens = new Tokens();
        Reader reader = new Reader(text, fields(), tokens);
        if (repeat == null || !reader.read(body.subList(0, body.indexOf(repeat)))) {
            return Optional.empty();
        }
        ParsedInput start = new ParsedInput(text, tokens);
        String before = IntStream.range(0, start.size())
                .filter(token -> !repeat.count().fields().contains(start.field(token)))
                .mapToObj(start::token)
                .collect(Collectors.joining(" "));
        return Optional.of(new Divided(before, reader.roundsOf(repeat)));
    }
}
