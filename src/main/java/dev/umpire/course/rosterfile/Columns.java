package dev.umpire.course.rosterfile;

import static dev.umpire.course.rosterfile.RosterField.EMAIL;
import static dev.umpire.course.rosterfile.RosterField.FIRST_NAME;
import static dev.umpire.course.rosterfile.RosterField.LAST_NAME;
import static dev.umpire.course.rosterfile.RosterField.NAME;
import static dev.umpire.course.rosterfile.RosterField.SECTION;
import static dev.umpire.course.rosterfile.RosterField.STUDENT_ID;
import static dev.umpire.course.rosterfile.RosterField.USERNAME;
import static java.util.stream.Collectors.joining;

import dev.umpire.course.rosterfile.HeaderNames.Fit;
import dev.umpire.course.rosterfile.HeaderNames.Meaning;
import dev.umpire.course.rosterfile.RosterFile.UsedColumn;
import java.util.Collection;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Which column holds which field. */
final class Columns {
    private static final Map<RosterField, String> CANVAS =
            Map.of(USERNAME, "sisloginid", NAME, "student", STUDENT_ID, "sisuserid", SECTION, "section");
    private static final Set<String> WHOLE_OR_HALF = Set.of("name", "nom", "nombre");
    private static final Set<String> SETTLES_NOTHING = Set.of("firstname", "lastname", "first", "last");
    private static final int MOST_LISTED = 12;

    private final Header header;
    private final ChosenColumns choices;
    private final boolean canvas;
    private final Map<RosterField, Integer> columns = new EnumMap<>(RosterField.class);

    Columns(Header header, ChosenColumns choices, boolean canvas) {
        this.header = header;
        this.choices = choices;
        this.canvas = canvas;
        for (RosterField field : RosterField.values()) {
            String choice = choices.of(field);
            if (choice != null && !choice.isEmpty()) {
                columns.put(field, chosenColumn(field, choice));
            }
        }
        Map<RosterField, Integer> chosen = Map.copyOf(columns);
        for (RosterField field : RosterField.values()) {
            if (choices.of(field) == null) {
                recognise(field, chosen);
            }
        }
        settleName();
        if (columns.keySet().stream().noneMatch(RosterField::identifies)) {
            throw header.line()
                    .fault(
                            canvas
                                    ? "the header has no column SIS Login ID or SIS User ID. "
                                            + CanvasExport.remedy(advice())
                                    : "no column tells students apart, and names alone do not. Add a column username,"
                                            + " email or student_id, or choose one" + advice().where() + ". "
                                            + listing());
        }
    }

    /** Returns the field's column, counted from 0, or null if the file has none. */
    @Nullable
    Integer of(RosterField field) {
        return columns.get(field);
    }

    Advice advice() {
        return choices.advice();
    }

    Collection<Integer> all() {
        return columns.values();
    }

    List<UsedColumn> used() {
        return columns.entrySet().stream()
                .map(entry -> new UsedColumn(entry.getKey(), header.title(entry.getValue())))
                .toList();
    }

    private int chosenColumn(RosterField field, String choice) {
        OptionalInt number = choices.number(field);
        if (number.isPresent()) {
            if (number.getAsInt() < 1 || number.getAsInt() > header.width()) {
                throw header.line()
                        .fault("the columns are numbered from 1 to " + header.width() + ", but "
                                + advice().choiceOf(field) + " is " + choice + ".");
            }
            return number.getAsInt() - 1;
        }
        String key = HeaderNames.key(choice);
        List<Integer> found = where(column -> header.text(column).equals(choice));
        if (found.isEmpty() && !key.isEmpty()) {
            found = where(column -> header.keys().get(column).equals(key));
        }
        if (found.isEmpty()) {
            throw header.line()
                    .fault("there is no column " + Cells.quote(choice) + ", which " + advice().choiceOf(field)
                            + " asks for. " + listing());
        }
        return only(field, found);
    }

    private void recognise(RosterField field, Map<RosterField, Integer> chosen) {
        IntPredicate free = column -> isFree(column, field, chosen);
        if (canvas) {
            List<Integer> own =
                    where(free.and(column -> header.keys().get(column).equals(CANVAS.get(field))));
            if (!own.isEmpty()) {
                columns.put(field, own.get(0));
                return;
            }
        }
        for (Fit fit : Fit.values()) {
            Meaning wanted = new Meaning(field, fit);
            List<Integer> found = where(free.and(column -> wanted.equals(HeaderNames.meaning(header.text(column)))));
            if (!found.isEmpty()) {
                columns.put(field, only(field, found));
                return;
            }
        }
    }

    private boolean isFree(int column, RosterField field, Map<RosterField, Integer> chosen) {
        if (header.isContest(column) || (canvas && header.keys().get(column).equals(CanvasExport.ID))) {
            return false;
        }
        // An address or a student id that is chosen as the username is still an address or a student id.
        boolean mayBeUsername = field == EMAIL || field == STUDENT_ID;
        return chosen.entrySet().stream()
                .noneMatch(entry -> entry.getValue() == column && !(mayBeUsername && entry.getKey() == USERNAME));
    }

    /** Keeps either the full name or the first and last names. Beside "Vorname", "Name" means the last name. */
    private void settleName() {
        Integer whole = columns.get(NAME);
        Integer first = columns.get(FIRST_NAME);
        Integer last = columns.get(LAST_NAME);
        Integer half = first == null ? last : first;
        if (whole == null || half == null) {
            return;
        }
        boolean wholeChosen = choices.of(NAME) != null;
        boolean halfChosen =
                (first != null && choices.of(FIRST_NAME) != null) || (last != null && choices.of(LAST_NAME) != null);
        RosterField other = first == null ? FIRST_NAME : LAST_NAME;
        if (!wholeChosen
                && !columns.containsKey(other)
                && choices.of(other) == null
                && WHOLE_OR_HALF.contains(header.keys().get(whole))) {
            if (!halfChosen
                    && header.keys().get(whole).equals("name")
                    && SETTLES_NOTHING.contains(header.keys().get(half))) {
                throw header.line()
                        .fault(header.describe(whole) + " could be the whole name, or the half that goes with "
                                + header.describe(half) + ". Choose with "
                                + advice().choosing(NAME, String.valueOf(whole + 1)) + " or "
                                + advice().choosing(other, String.valueOf(whole + 1)) + ".");
            }
            columns.remove(NAME);
            columns.put(other, whole);
        } else if (halfChosen && !wholeChosen) {
            columns.remove(NAME);
        } else {
            columns.remove(FIRST_NAME);
            columns.remove(LAST_NAME);
        }
    }

    private int only(RosterField field, List<Integer> found) {
        int first = found.get(0);
        if (found.size() > 1) {
            int second = found.get(1);
            boolean alike = header.keys().get(first).equals(header.keys().get(second));
            throw header.line()
                    .fault(header.describe(first) + " and " + header.describe(second) + " could both be the "
                            + field.label() + ". Choose one by its header or number, such as with "
                            + advice().choosing(field, alike ? String.valueOf(first + 1) : header.title(first)));
        }
        return first;
    }

    private List<Integer> where(IntPredicate test) {
        return IntStream.range(0, header.width()).filter(test).boxed().toList();
    }

    private String listing() {
        return IntStream.range(0, Math.min(header.width(), MOST_LISTED))
                .mapToObj(column -> Cells.quote(header.title(column)))
                .collect(joining(", ", "The columns are ", header.width() > MOST_LISTED ? " and more." : "."));
    }
}
