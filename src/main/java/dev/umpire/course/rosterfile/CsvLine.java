package dev.umpire.course.rosterfile;

import dev.umpire.platform.Refusal;
import java.util.List;
import java.util.regex.Pattern;

/**
 * One record of the file.
 *
 * @param number the physical line, from 1, where it starts
 * @param offset where it starts in the text
 * @param source its first physical line, as written
 */
record CsvLine(long number, int offset, String source, List<String> cells) {
    private static final Pattern QUOTED = Pattern.compile("\"[^\"]*+\"");

    /** The tidied cell, or "" where the record has none. */
    String cell(int column) {
        return column >= 0 && column < cells.size() ? Cells.tidy(cells.get(column)) : "";
    }

    /** The number of cells up to the last one that is filled. */
    int width() {
        int width = cells.size();
        while (width > 0 && cell(width - 1).isEmpty()) {
            width--;
        }
        return width;
    }

    String outsideQuotes() {
        return QUOTED.matcher(source).replaceAll("\"\"");
    }

    Refusal fault(String problem) {
        return Refusal.invalid("On line " + number + ", " + problem);
    }
}
