package dev.umpire.course.rosterfile;

import dev.umpire.platform.Refusal;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Iterator;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.io.input.CharSequenceReader;
import org.apache.commons.io.input.ProxyReader;
import org.jspecify.annotations.Nullable;

/** The records of a text from some line on, one at a time and without the empty ones. */
final class CsvLines {
    private static final int LONGEST_RECORD = 250_000;

    private final String text;
    private final int start;
    private final long firstLine;
    private final CSVParser parser;
    private final Iterator<CSVRecord> records;
    private int allowance;

    CsvLines(String text, int start, long firstLine, char separator) {
        this.text = text;
        this.start = start;
        this.firstLine = firstLine;
        // If the parser dropped empty lines itself, the line where a record starts would be unknown.
        CSVFormat format = CSVFormat.DEFAULT
                .builder()
                .setDelimiter(separator)
                .setIgnoreEmptyLines(false)
                .setIgnoreSurroundingSpaces(true)
                .get();
        this.parser = Uncheck.get(() -> format.parse(new BoundedRecordReader()));
        this.records = parser.iterator();
    }

    /** Returns the next record that is not empty, or null at the end. */
    @Nullable
    CsvLine next() {
        while (true) {
            long number = firstLine + parser.getCurrentLineNumber();
            CSVRecord record = parse(number);
            if (record == null) {
                return null;
            }
            if (record.stream().anyMatch(cell -> !Cells.tidy(cell).isEmpty())) {
                return line(number, record);
            }
        }
    }

    /** Returns the first record, even if it is empty. Use this in place of {@link #next}. */
    @Nullable
    CsvLine first() {
        CSVRecord record = parse(firstLine);
        return record == null ? null : line(firstLine, record);
    }

    private CsvLine line(long number, CSVRecord record) {
        int offset = start + (int) record.getCharacterPosition();
        String source = text.substring(offset, endOfLine(text, offset));
        return new CsvLine(number, offset, source, Arrays.asList(record.values()));
    }

    static int endOfLine(String text, int from) {
        int end = from;
        while (end < text.length() && text.charAt(end) != '\n' && text.charAt(end) != '\r') {
            end++;
        }
        return end;
    }

    private @Nullable CSVRecord parse(long number) {
        allowance = LONGEST_RECORD;
        try {
            return records.hasNext() ? records.next() : null;
        } catch (UncheckedIOException e) {
            throw Refusal.invalid("On line " + number + ", "
                    + (allowance < 0
                            ? "a quote is not closed, or the row has more than " + LONGEST_RECORD + " characters."
                            : "a quote is not closed, or text follows the closing quote. Put the whole cell in"
                                    + " quotes, and write a quote inside it twice."));
        }
    }

    /** Stops a long record while it is being parsed: afterwards, millions of cells would have filled the heap. */
    private final class BoundedRecordReader extends ProxyReader {
        BoundedRecordReader() {
            super(new CharSequenceReader(text, start));
        }

        @Override
        protected void afterRead(int count) throws IOException {
            if (count > 0 && allowance < 0) {
                throw new IOException("The record is too long.");
            }
            allowance -= Math.max(0, count);
        }
    }
}
