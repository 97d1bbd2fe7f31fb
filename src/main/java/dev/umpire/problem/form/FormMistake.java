package dev.umpire.problem.form;

import dev.umpire.description.structure.Mistake;
import dev.umpire.platform.Refusal;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * A mistake in a form's description, at a line and a column of one of its fields.
 *
 * @param field {@code input} or {@code where}
 * @param part the position, from 1, of the part whose field it is; null for the problem's own
 */
public record FormMistake(String field, @Nullable Integer part, int line, int column, String message) {
    static final String LAYOUT = "input";
    static final String RULES = "where";

    /** The origin of the lines of a part's rules. Those of the problem's own fields have the field's name. */
    static String originOfPart(int position) {
        return RULES + " " + position;
    }

    static FormMistake of(Mistake mistake) {
        String part = StringUtils.substringAfter(mistake.origin(), " ");
        return new FormMistake(
                StringUtils.substringBefore(mistake.origin(), " "),
                part.isEmpty() ? null : Integer.valueOf(part),
                mistake.line(),
                mistake.column(),
                mistake.message());
    }

    /** What the page calls the field. */
    public String label() {
        return field.equals(LAYOUT) ? "Layout" : part == null ? "Rules" : "Rules of part " + part;
    }

    Refusal refusal() {
        String place = "line " + line + ", column " + column + ": " + message;
        return Refusal.invalidField(
                        part == null ? field : "parts[" + (part - 1) + "]." + field, "has a mistake in " + place)
                .onPages(label() + ", " + place);
    }
}
