package dev.umpire.problemformat.tex;

import java.util.ArrayList;
import java.util.List;

/** Reads a tabular environment. A cell that spans columns is followed by empty ones. */
record Tabular(Typesetter typesetter, Style style) {
    /** A Markdown parser pads every row to the widest, so the width needs a bound. */
    private static final int MOST_COLUMNS = 64;

    Block.Table read(Cursor content) {
        content.skipOptions();
        String alignments = alignments(content.argument());
        List<List<List<Span>>> rows = new ArrayList<>();
        while (content.hasNext()) {
            List<List<Span>> row = row(new Cursor(content.until(Tabular::endsRow)));
            content.skip(Tabular::endsRow);
            content.skipLineBreakOptions();
            if (row.size() > 1 || !row.get(0).isEmpty()) {
                rows.add(row);
            }
        }
        return new Block.Table(alignments, rows);
    }

    private static boolean endsRow(Node node) {
        return node.isCommand("\\") || node.isCommand("tabularnewline");
    }

    private List<List<Span>> row(Cursor row) {
        List<List<Span>> cells = new ArrayList<>();
        do {
            boolean last = cells.size() >= MOST_COLUMNS - 1;
            if (last) {
                typesetter.report("tabular");
            }
            Cursor cell = new Cursor(row.until(node -> !last && node.isCharacter("&")));
            List<Node> nodes = new ArrayList<>(cell.until(node -> node.isCommand("multicolumn")));
            int width = 1;
            if (cell.skip(node -> true)) {
                width = count(cell.literalArgument());
                cell.skipArguments(1);
                nodes.addAll(cell.rest());
            }
            cells.add(typesetter.line(nodes, style));
            // Padding at the end of a row would be many cells for little source, and the reader adds it anyway.
            for (int i = 1; i < width && row.hasNext() && cells.size() < MOST_COLUMNS - 1; i++) {
                cells.add(List.of());
            }
        } while (row.skip("&"));
        return cells;
    }

    private static String alignments(List<Node> specification) {
        StringBuilder alignments = new StringBuilder();
        for (Cursor rest = new Cursor(specification); rest.hasNext() && alignments.length() < MOST_COLUMNS; ) {
            if (rest.skip("*")) {
                int count = count(rest.literalArgument());
                alignments.append(alignments(rest.argument()).repeat(count));
            } else if (rest.next() instanceof Token token && token.text().matches("[a-zA-Z]")) {
                alignments.append("cr".contains(token.text()) ? token.text() : "l");
            }
        }
        return alignments.substring(0, Math.min(alignments.length(), MOST_COLUMNS));
    }

    private static int count(String text) {
        return text.matches("[0-9]{1,2}") ? Integer.parseInt(text) : 1;
    }
}
