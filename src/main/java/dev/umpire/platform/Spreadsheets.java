package dev.umpire.platform;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.io.function.Uncheck;

/** Writes CSV that a spreadsheet shows and never runs. */
public final class Spreadsheets {
    /** A spreadsheet runs a cell that starts like this. In many locales it also begins a new cell at a semicolon. */
    private static final Pattern FORMULA_START = Pattern.compile("(^|;[\\s\"]*)(?=[-=+@\uFF0D\uFF1D\uFF0B\uFF20])");

    private Spreadsheets() {}

    /** Writes a number with two decimals. */
    public static String number(BigDecimal number) {
        return number.setScale(2, RoundingMode.HALF_UP).toPlainString();
    }

    /** Returns one line with its line end: users' texts, and then cells of our own, which are written as they are. */
    public static String row(List<String> texts, List<String> numbers) {
        Stream<String> cells = Stream.concat(
                texts.stream().map(cell -> FORMULA_START.matcher(cell).replaceAll("$1'")), numbers.stream());
        StringBuilder row = new StringBuilder();
        Uncheck.run(() -> CSVFormat.RFC4180.printRecord(row, cells.toArray()));
        return row.toString();
    }
}
