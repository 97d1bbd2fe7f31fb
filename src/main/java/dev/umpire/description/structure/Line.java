package dev.umpire.description.structure;

import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/**
 * One line of a description, with the place where its author wrote it.
 *
 * @param origin the file or the form's field
 * @param number counted from 1
 * @param column of the text's first character, counted from 1
 */
public record Line(String origin, int number, int column, String text) {
    /** The lines of a text that is a whole file or field. */
    public static List<Line> of(String origin, String text) {
        List<String> lines = text.lines().toList();
        return IntStream.range(0, lines.size())
                .mapToObj(i -> new Line(origin, i + 1, 1, lines.get(i)))
                .toList();
    }

    /** Makes the exception for a mistake at this position in the text. */
    public InvalidDescription mistake(int position, String message) {
        return new InvalidDescription(List.of(new Mistake(origin, number, column + position, message)));
    }

    /** Makes the exception for a mistake in the line as a whole. */
    public InvalidDescription mistake(String message) {
        return mistake(text.length() - text.stripLeading().length(), message);
    }

    /** The text as messages quote it. */
    public String quoted() {
        return StringUtils.abbreviate(StringUtils.substringBefore(text, " #").strip(), 200);
    }
}
