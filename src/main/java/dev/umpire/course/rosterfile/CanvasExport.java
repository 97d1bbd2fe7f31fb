package dev.umpire.course.rosterfile;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Handles the quirks of the gradebook that Canvas exports. */
final class CanvasExport {
    static final String ID = "id";

    private static final int ROWS_ABOVE_STUDENTS = 2;
    private static final Set<String> TEST_NAMES = Set.of("studenttest", "teststudent");
    private static final Pattern TRANSLATED_TEST_NAME = Pattern.compile("test|prueba");
    private static final Pattern GENERATED_LOGIN = Pattern.compile("[0-9a-f]{40}");

    private final int id;
    private final int studentId;
    private final int login;
    private final List<Integer> names;

    private CanvasExport(List<String> keys) {
        this.id = keys.indexOf(ID);
        this.studentId = keys.indexOf("sisuserid");
        this.login = keys.indexOf("sisloginid");
        this.names =
                Stream.of("student", "lastname", "firstname").map(keys::indexOf).toList();
    }

    /** Returns null for any other file. "Student,ID,Section" could be any sheet, so the points row decides then. */
    static @Nullable CanvasExport recognise(Header header, CsvLines body) {
        CanvasExport export = new CanvasExport(header.keys());
        if (export.id < 0) {
            return null;
        }
        if (export.login >= 0 || export.studentId >= 0) {
            return export;
        }
        for (int i = 0; i < ROWS_ABOVE_STUDENTS; i++) {
            CsvLine line = body.next();
            if (line != null && export.isPointsRow(line)) {
                return export;
            }
        }
        return null;
    }

    /** Advice for an export that identifies students only by Canvas's own numbers. */
    static String remedy(Advice advice) {
        return "Export from Canvas again with permission to read SIS data, add an email column, or use Canvas's own"
                + " numbers with " + advice.choosing(RosterField.STUDENT_ID, "ID") + ".";
    }

    String id(CsvLine line) {
        return Cells.id(Cells.checked(line, "Canvas ID", line.cell(id), Cells.LONGEST_ID));
    }

    Optional<String> reasonToSkip(CsvLine line, Columns columns) {
        if (isPointsRow(line)) {
            return Optional.of("This is Canvas's row of points possible.");
        }
        if (!line.cell(studentId).isEmpty()) {
            return Optional.empty();
        }
        String name = name(line);
        // The words of this row are translated and have changed over time, so its empty cells mark it.
        if (name.isEmpty()
                && line.cell(id).isEmpty()
                && line.cell(login).isEmpty()
                && columns.all().stream().allMatch(column -> line.cell(column).isEmpty())) {
            return Optional.of("This is Canvas's row of posting policies.");
        }
        boolean testStudent = TEST_NAMES.contains(name)
                || (GENERATED_LOGIN.matcher(line.cell(login)).matches()
                        && TRANSLATED_TEST_NAME.matcher(name).find());
        return testStudent ? Optional.of("This is Canvas's test student.") : Optional.empty();
    }

    private boolean isPointsRow(CsvLine line) {
        return line.cell(id).isEmpty() && name(line).equals("pointspossible");
    }

    private String name(CsvLine line) {
        return HeaderNames.key(String.join("", names.stream().map(line::cell).toList()));
    }
}
