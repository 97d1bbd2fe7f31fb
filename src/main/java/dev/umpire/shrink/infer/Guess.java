package dev.umpire.shrink.infer;

import dev.umpire.shrink.layout.Count;
import dev.umpire.shrink.layout.Element;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Some elements of a layout that is being sought.
 *
 * @param nextField the first field that they leave free
 * @param cost how unlikely they are
 */
record Guess(List<Element> elements, int nextField, double cost) {
    static Guess empty(int nextField) {
        return new Guess(List.of(), nextField, 0);
    }

    Guess then(Guess later) {
        return new Guess(
                Stream.concat(elements.stream(), later.elements.stream()).toList(), later.nextField, cost + later.cost);
    }

    Guess with(Element element, int fields) {
        return then(new Guess(List.of(element), nextField + fields, 0));
    }

    Guess withValues(int count) {
        return then(new Guess(
                IntStream.range(nextField, nextField + count)
                        .<Element>mapToObj(Element.Value::new)
                        .toList(),
                nextField + count,
                0));
    }

    /** Adds a list on this line, each of whose rounds has {@code width} values. */
    Guess withList(Count count, int width) {
        return then(empty(nextField).withValues(width).repeated(count, 0));
    }

    Guess ended(double moreCost) {
        return then(new Guess(List.of(Element.LINE_END), nextField, moreCost));
    }

    Guess repeated(Count count, double moreCost) {
        return new Guess(List.of(new Element.Repeat(nextField, count, elements)), nextField + 1, cost + moreCost);
    }

    /** The fields that are in no repeat, and so may count what follows. */
    List<Integer> singles() {
        return elements.stream()
                .flatMap(element -> element instanceof Element.Value value ? Stream.of(value.field()) : Stream.empty())
                .toList();
    }
}
