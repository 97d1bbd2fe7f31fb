package dev.umpire.course.rosterfile;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The columns that the caller chose: for a field, a header, a number from 1, or "" for none. */
final class ChosenColumns {
    private static final Pattern NUMBER = Pattern.compile("\\d{1,9}");

    private final Map<RosterField, String> chosen = new EnumMap<>(RosterField.class);
    private final Map<String, RosterField> byKey = new HashMap<>();

    private final Advice advice;

    ChosenColumns(Map<RosterField, String> given, Advice advice) {
        this.advice = advice;
        given.forEach((field, choice) -> chosen.put(field, Cells.tidy(choice)));
        chosen.forEach((field, choice) -> {
            String key = HeaderNames.key(choice);
            if (!key.isEmpty() && number(field).isEmpty()) {
                byKey.putIfAbsent(key, field);
            }
        });
    }

    Advice advice() {
        return advice;
    }

    /** Null when the field is left to be found by its header. */
    @Nullable
    String of(RosterField field) {
        return chosen.get(field);
    }

    OptionalInt number(RosterField field) {
        String choice = chosen.getOrDefault(field, "");
        return NUMBER.matcher(choice).matches() ? OptionalInt.of(Integer.parseInt(choice)) : OptionalInt.empty();
    }

    /** The field for which this header was chosen, if any. */
    @Nullable
    RosterField fieldOf(String header) {
        return byKey.isEmpty() ? null : byKey.get(HeaderNames.key(header));
    }

    /** Whether columns were chosen only by number, so that the file needs no header. */
    boolean numbersAlone() {
        return byKey.isEmpty()
                && chosen.keySet().stream().anyMatch(field -> number(field).isPresent());
    }
}
