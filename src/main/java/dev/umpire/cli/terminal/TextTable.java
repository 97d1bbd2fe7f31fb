package dev.umpire.cli.terminal;

import java.util.List;

/** Prints rows in columns. */
public final class TextTable {
    private TextTable() {}

    /** The first row is the heading. An empty line follows the last. */
    public static void print(List<List<String>> rows) {
        lines(rows).forEach(System.out::println);
        System.out.println();
    }

    /** A line for each row, safe to print. */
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
