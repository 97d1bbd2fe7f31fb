package dev.umpire.cli;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/** Prints rows in columns. */
final class TextTable {
    private TextTable() {}

    /** The first row is the heading. */
    static void print(List<List<String>> rows) {
        int[] widths = new int[rows.get(0).size()];
        for (List<String> row : rows) {
            Arrays.setAll(widths, i -> Math.max(widths[i], row.get(i).length()));
        }
        for (List<String> row : rows) {
            System.out.println(Terminal.safe(IntStream.range(0, widths.length)
                    .mapToObj(i -> StringUtils.rightPad(row.get(i), widths[i]))
                    .collect(Collectors.joining("  "))
                    .stripTrailing()));
        }
        System.out.println();
    }
}
