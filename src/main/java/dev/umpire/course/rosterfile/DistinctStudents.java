package dev.umpire.course.rosterfile;

import static java.util.Objects.requireNonNullElse;

import dev.umpire.platform.Refusal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Collects rows, each student once. */
final class DistinctStudents {
    private record Value(String what, String text, boolean identifies) {
        static Value of(String what, @Nullable String text, boolean identifies) {
            return new Value(what, requireNonNullElse(text, ""), identifies);
        }

        String comparable() {
            return what + ":" + (identifies ? text.toLowerCase(Locale.ROOT) : text);
        }
    }

    private final List<RosterRow> rows = new ArrayList<>();
    private final Map<String, RosterRow> known = new HashMap<>();

    /** Adds the row, or says why it is skipped as a repeat. A row that contradicts an earlier one is refused. */
    Optional<String> addUnlessRepeated(RosterRow row) {
        for (Value value : values(row)) {
            if (value.identifies() && !value.text().isEmpty()) {
                RosterRow earlier = known.putIfAbsent(value.comparable(), row);
                if (earlier != null) {
                    requireSame(earlier, row, value);
                    return Optional.of("This repeats the student on line " + earlier.line() + ".");
                }
            }
        }
        rows.add(row);
        return Optional.empty();
    }

    List<RosterRow> rows() {
        return List.copyOf(rows);
    }

    private static void requireSame(RosterRow earlier, RosterRow later, Value shared) {
        List<Value> before = values(earlier);
        List<Value> after = values(later);
        List<String> differences = new ArrayList<>();
        for (int i = 0; i < before.size(); i++) {
            Value one = before.get(i);
            Value other = after.get(i);
            if (!one.comparable().equals(other.comparable())) {
                differences.add(
                        one.what() + " (" + Cells.quote(one.text()) + " and " + Cells.quote(other.text()) + ")");
            }
        }
        if (!differences.isEmpty()) {
            throw Refusal.invalid("The rows on line " + earlier.line() + " and line " + later.line() + " have the same "
                    + shared.what() + " " + Cells.quote(shared.text()) + ", but differ in "
                    + String.join(", ", differences) + ". Correct or remove one of them.");
        }
    }

    private static List<Value> values(RosterRow row) {
        return List.of(
                Value.of("login", row.login() == null ? row.username() : row.login(), true),
                Value.of("student id", row.studentId(), true),
                Value.of("email", row.email(), true),
                Value.of("name", row.name(), false),
                Value.of("section", row.section(), false),
                Value.of("Canvas ID", row.canvasId(), false));
    }
}
