package dev.umpire.course.rosterfile;

import dev.umpire.platform.Refusal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The students of a roster in file order, the rows that were passed over, and the columns that were read. */
public record RosterFile(List<RosterRow> rows, List<SkippedRow> skipped, List<UsedColumn> columns) {
    /** The most rows below the header, not counting empty ones. */
    static final int MOST_ROWS = 50_000;

    public static final long MOST_BYTES = 32 << 20;

    public record SkippedRow(long line, String reason) {}

    /** A column without a header is called like "column 2". */
    public record UsedColumn(RosterField field, String header) {}

    /**
     * Refuses with 422 a file that has a bad row or no student, and with 413 one that has too many rows.
     *
     * @param chosen for any field: a header, a column number from 1, or "" to ignore the field
     */
    public static RosterFile read(byte[] bytes, Map<RosterField, String> chosen, Advice advice) {
        String text = RosterText.decode(bytes);
        ChosenColumns choices = new ChosenColumns(chosen, advice);
        Header header = HeaderSearch.find(text, choices);
        CanvasExport canvas = CanvasExport.recognise(header, header.body(text));
        Columns columns = new Columns(header, choices, canvas != null);
        RowReader reader = new RowReader(header, columns, canvas);

        DistinctStudents students = new DistinctStudents();
        List<SkippedRow> skipped = new ArrayList<>();
        CsvLines body = header.body(text);
        int count = 0;
        for (CsvLine line = body.next(); line != null; line = body.next()) {
            if (++count > MOST_ROWS) {
                throw Refusal.tooLarge("The roster has more rows than the limit of " + MOST_ROWS + ".");
            }
            Optional<String> reason = reader.reasonToSkip(line);
            if (reason.isEmpty()) {
                reason = students.addUnlessRepeated(reader.read(line));
            }
            if (reason.isPresent()) {
                skipped.add(new SkippedRow(line.number(), reason.get()));
            }
        }
        List<RosterRow> rows = students.rows();
        if (rows.isEmpty()) {
            throw noStudent(header, skipped);
        }
        return new RosterFile(rows, List.copyOf(skipped), columns.used());
    }

    /** Reads a file that came through the API. */
    public static RosterFile read(byte[] bytes, Map<RosterField, String> chosen) {
        return read(bytes, chosen, Advice.QUERY);
    }

    private static Refusal noStudent(Header header, List<SkippedRow> skipped) {
        String start = "The roster has no student: ";
        if (skipped.isEmpty()) {
            return Refusal.invalid(start + "nothing follows the header on line "
                    + header.line().number() + ".");
        }
        SkippedRow last = skipped.get(skipped.size() - 1);
        return Refusal.invalid(start + "every row was skipped, the last on line " + last.line() + ". " + last.reason());
    }
}
