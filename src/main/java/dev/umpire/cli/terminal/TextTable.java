package dev.umpire.cli.terminal;

import java.util.List;

/** Prints rows in columns. */
public final class TextTable {
    private TextTable() {}

    /** Prints the rows, of which the first is the heading, and then an empty line. */
    public static void print(List<List<String>> rows) {
        lines(rows).forEach(System.out::println);
        System.out.println();
    }

    /** Formats each row as a line that is safe to print. */
    public static List<String> lines(List<List<String>> rows) {
        int[] widths = new int[rows.get(0).size()];
        for (List<String> row : rows) {
            for (int i = 0; i < widths.length; i++) {
                widths[i] = Math.max(widths[i], row.get(i).length());
            }
        }
        return rows.stream().map(row -> line(row, widths)).toList();
    }

    private static String line(List<String> row, int[] widths) {
        StringBuilder line = new StringBuilder();
        for (int i = 0; i < widths.length; i++) {
            line.append(row.get(i)).append(" ".repeat(widths[i] - row.get(i).length() + 2));
        }
        return Terminal.oneLine(line.toString()).stripTrailing();
    }
}
