package dev.umpire.course.rosterfile;

import static dev.umpire.course.rosterfile.RosterField.EMAIL;
import static dev.umpire.course.rosterfile.RosterField.FIRST_NAME;
import static dev.umpire.course.rosterfile.RosterField.LAST_NAME;
import static dev.umpire.course.rosterfile.RosterField.NAME;
import static dev.umpire.course.rosterfile.RosterField.SECTION;
import static dev.umpire.course.rosterfile.RosterField.STUDENT_ID;
import static dev.umpire.course.rosterfile.RosterField.USERNAME;
import static java.util.Objects.requireNonNullElse;
import static org.apache.commons.lang3.StringUtils.isEmpty;

import dev.umpire.account.Account;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Turns one CSV record into a student, or says why it is skipped. */
final class RowReader {
    private static final Set<String> SUSPENDED = Set.of("suspended", "gesperrt", "inaktiv", "suspendu", "suspendido");
    private static final Set<String> YES = Set.of("yes", "y", "true", "1", "x", "ja", "wahr", "oui", "vrai", "si");
    private static final Set<String> NO = Set.of("", "no", "n", "false", "0", "nein", "falsch", "non", "faux");
    private static final Set<String> TOTALS = Set.of("total", "totals", "average", "summe", "gesamt", "moyenne");
    private static final Pattern COMMA_IN_PROSE = Pattern.compile(", ++[^,]");

    private final Header header;
    private final Columns columns;
    private final @Nullable CanvasExport canvas;
    private final int width;
    private final boolean spaceAfterCommaIsOdd;
    private final int suspended;

    RowReader(Header header, Columns columns, @Nullable CanvasExport canvas) {
        this.header = header;
        this.columns = columns;
        this.canvas = canvas;
        this.width = header.width();
        this.spaceAfterCommaIsOdd = header.separator() == ',' && !hasCommaInProse(header.line());
        this.suspended = IntStream.range(0, width)
                .filter(column -> !header.isContest(column)
                        && SUSPENDED.contains(header.keys().get(column)))
                .findFirst()
                .orElse(-1);
    }

    /**
     * Says why the record is not a student, if so. A record whose cells have slipped out of their columns is refused.
     */
    Optional<String> reasonToSkip(CsvLine line) {
        requireAligned(line);
        if (header.present()
                && columns.all().stream().allMatch(column -> line.cell(column).equalsIgnoreCase(header.text(column)))) {
            return Optional.of("This repeats the header.");
        }
        if (isSuspended(line)) {
            return Optional.of("This student is suspended.");
        }
        return canvas == null ? Optional.empty() : canvas.reasonToSkip(line, columns);
    }

    RosterRow read(CsvLine line) {
        String login = identifier(line, USERNAME, "login", Cells.LONGEST_ADDRESS);
        String username = login != null && Account.isUsername(login) ? login : null;
        if (login != null && !login.isEmpty() && username == null && canvas == null) {
            throw line.fault("the login " + Cells.quote(login) + " cannot be a username, which has from 1 to 64"
                    + " characters: ASCII letters and digits, and after the first also . _ @ + -");
        }
        String email = value(line, EMAIL, "email", Cells.LONGEST_ADDRESS);
        if (email != null && !email.isEmpty() && !Cells.isEmail(email)) {
            throw line.fault("the email " + Cells.quote(email) + " is not an address like zoe@example.edu.");
        }
        String writtenId = identifier(line, STUDENT_ID, "student id", Cells.LONGEST_ID);
        String studentId = writtenId == null ? null : Cells.id(writtenId);
        String name = name(line);
        if (isEmpty(name) && isEmpty(email) && TOTALS.contains(line.cell(0).toLowerCase(Locale.ROOT))) {
            throw line.fault(Cells.quote(line.cell(0)) + " looks like a row of totals, not a student. Remove the row.");
        }
        if (isEmpty(login) && isEmpty(email) && isEmpty(studentId)) {
            throw line.fault(Cells.quote(name == null || name.isEmpty() ? line.source() : name)
                    + " has no login, student id or email. Fill one in, or remove the row."
                    + (canvas == null ? "" : " " + CanvasExport.remedy(columns.advice())));
        }
        String section = value(line, SECTION, "section", Cells.LONGEST_SECTION);
        String canvasId = canvas == null ? null : canvas.id(line);
        // Our usernames may be made up, and must not pass for logins of an LMS.
        return new RosterRow(
                line.number(),
                username,
                header.isOurGradebook() ? null : login,
                name,
                email,
                studentId,
                section,
                canvasId);
    }

    private void requireAligned(CsvLine line) {
        int cells = line.cells().size();
        int expected = header.line().cells().size();
        // Where the last cell is empty, an unquoted comma pushes nothing filled past the header.
        boolean slipped = line.width() > width
                || (header.present()
                        ? cells > expected && spaceAfterCommaIsOdd && hasCommaInProse(line)
                        : cells != expected);
        if (slipped) {
            throw line.fault("the row " + Cells.quote(line.source()) + " has " + cells + " cells, but "
                    + (header.present() ? "the header on line " : "the first row, on line ")
                    + header.line().number() + (header.present() ? " has " : ", has ") + width
                    + ". Put quotes around a cell that holds the separator, and give every column a header.");
        }
    }

    private static boolean hasCommaInProse(CsvLine line) {
        return COMMA_IN_PROSE.matcher(line.outsideQuotes()).find();
    }

    private boolean isSuspended(CsvLine line) {
        if (suspended < 0) {
            return false;
        }
        String answer = HeaderNames.key(line.cell(suspended));
        if (YES.contains(answer) || SUSPENDED.contains(answer)) {
            return true;
        }
        if (NO.contains(answer)) {
            return false;
        }
        throw line.fault(header.describe(suspended) + " must be yes, no or empty, not "
                + Cells.quote(line.cell(suspended)) + ".");
    }

    private @Nullable String name(CsvLine line) {
        String first = value(line, FIRST_NAME, "first name", Cells.LONGEST_NAME);
        String last = value(line, LAST_NAME, "last name", Cells.LONGEST_NAME);
        if (first == null && last == null) {
            return value(line, NAME, "name", Cells.LONGEST_NAME);
        }
        String joined = requireNonNullElse(first, "") + " " + requireNonNullElse(last, "");
        return Cells.checked(line, "name", joined.strip(), Cells.LONGEST_NAME);
    }

    private @Nullable String identifier(CsvLine line, RosterField field, String what, int longest) {
        String text = value(line, field, what, longest);
        if (text != null && Cells.isRounded(text)) {
            throw line.fault("the " + what + " " + Cells.quote(text) + " has lost digits in a spreadsheet. Export"
                    + " the roster again, or format the column as text and enter the numbers again.");
        }
        return text;
    }

    private @Nullable String value(CsvLine line, RosterField field, String what, int longest) {
        Integer column = columns.of(field);
        return column == null ? null : Cells.checked(line, what, line.cell(column), longest);
    }
}
