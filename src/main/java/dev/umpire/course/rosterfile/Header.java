package dev.umpire.course.rosterfile;

import java.util.List;
import java.util.stream.IntStream;

/**
 * Where the table starts and what its columns are called.
 *
 * @param line the header row or, if none is {@code present}, the first student's row
 * @param keys for each column, its {@link HeaderNames#key}
 */
record Header(CsvLine line, char separator, boolean present, List<String> keys) {
    private static final List<String> GRADEBOOK = List.of("username", "name", "email", "studentid", "section");

    static Header at(CsvLine line, char separator) {
        List<String> keys = IntStream.range(0, line.width())
                .mapToObj(column -> HeaderNames.key(line.cell(column)))
                .toList();
        return new Header(line, separator, true, keys);
    }

    static Header missing(CsvLine first, char separator) {
        return new Header(
                first, separator, false, first.cells().stream().map(cell -> "").toList());
    }

    int width() {
        return keys.size();
    }

    /** Whether this is a score column of our own gradebook, which may be called anything. */
    boolean isContest(int column) {
        return column >= GRADEBOOK.size() && isOurGradebook();
    }

    boolean isOurGradebook() {
        return width() > GRADEBOOK.size()
                && keys.subList(0, GRADEBOOK.size()).equals(GRADEBOOK)
                && keys.get(keys.size() - 1).equals("total");
    }

    /** Returns the column's header, or "" if it has none. */
    String text(int column) {
        return present ? line.cell(column) : "";
    }

    String title(int column) {
        String text = text(column);
        return text.isEmpty() || text.length() > HeaderNames.LONGEST_HEADER
                ? "column " + (column + 1)
                : Cells.printable(text);
    }

    /** Describes the column for an error message. */
    String describe(int column) {
        return Cells.quote(text(column)) + " (column " + (column + 1) + ")";
    }

    CsvLines body(String text) {
        CsvLines lines = new CsvLines(text, line.offset(), line.number(), separator);
        if (present) {
            lines.next();
        }
        return lines;
    }
}
