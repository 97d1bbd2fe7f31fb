package dev.umpire.problemformat.tex;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Writes blocks as Markdown. One with nothing in it is left out. */
final class BlockMarkdown {
    private BlockMarkdown() {}

    static String of(List<Block> blocks) {
        return join(blocks, false);
    }

    private static String join(List<Block> blocks, boolean inItem) {
        StringBuilder markdown = new StringBuilder();
        Block previous = new Block.Rule();
        boolean otherMarker = false;
        for (Block block : blocks) {
            // Two lists in a row stay apart only if their markers differ.
            boolean alternate = previous instanceof Block.Items && !otherMarker;
            String text = block instanceof Block.Items list ? list(list, alternate) : write(block);
            if (!text.isEmpty()) {
                boolean tight = inItem && previous instanceof Block.Paragraph && block instanceof Block.Items;
                markdown.append(markdown.isEmpty() ? "" : tight ? "\n" : "\n\n").append(text);
                previous = block;
                otherMarker = alternate;
            }
        }
        return markdown.toString();
    }

    private static String write(Block block) {
        if (block instanceof Block.Paragraph paragraph) {
            return InlineMarkdown.paragraph(paragraph.spans());
        }
        if (block instanceof Block.Heading heading) {
            String text = InlineMarkdown.line(heading.spans());
            return text.isEmpty() ? "" : "#".repeat(heading.level()) + " " + text;
        }
        if (block instanceof Block.Code code) {
            String fence = "`".repeat(Math.max(3, InlineMarkdown.longestBacktickRun(code.text()) + 1));
            return code.text().isEmpty() ? "" : fence + "\n" + code.text() + "\n" + fence;
        }
        if (block instanceof Block.Quote quote) {
            return of(quote.blocks())
                    .lines()
                    .map(line -> line.isEmpty() ? ">" : "> " + line)
                    .collect(Collectors.joining("\n"));
        }
        if (block instanceof Block.Samples samples) {
            return "{{" + samples.command() + "}}";
        }
        return block instanceof Block.Table table ? table(table) : "___";
    }

    private static String list(Block.Items list, boolean otherMarker) {
        List<String> items = new ArrayList<>();
        for (List<Block> item : list.items()) {
            String marker =
                    list.numbered() ? (items.size() + 1) + (otherMarker ? ") " : ". ") : otherMarker ? "+ " : "- ";
            String indentation = " ".repeat(marker.length());
            String text = join(item, true)
                    .lines()
                    .map(line -> line.isEmpty() ? "" : indentation + line)
                    .collect(Collectors.joining("\n"));
            // A bare hyphen would turn the line above it into a heading.
            items.add(marker + (text.isEmpty() ? "&nbsp;" : text.substring(marker.length())));
        }
        return String.join("\n", items);
    }

    /** Markdown has no table without a header, so the first row is always one. */
    private static String table(Block.Table table) {
        int width = table.rows().stream().mapToInt(List::size).max().orElse(0);
        List<String> lines = new ArrayList<>();
        for (List<List<Span>> row : table.rows()) {
            String line = row.stream()
                    .map(cell -> InlineMarkdown.line(cell).replace("|", "\\|"))
                    .collect(Collectors.joining(" | ", "| ", " |"));
            if (lines.isEmpty()) {
                lines.add(line + " |".repeat(width - row.size()));
                lines.add(rule(table.alignments(), width));
            } else {
                lines.add(line);
            }
        }
        return String.join("\n", lines);
    }

    private static String rule(String alignments, int width) {
        StringBuilder rule = new StringBuilder("|");
        for (int column = 0; column < width; column++) {
            rule.append(
                    switch (column < alignments.length() ? alignments.charAt(column) : 'l') {
                        case 'c' -> " :-: |";
                        case 'r' -> " --: |";
                        default -> " --- |";
                    });
        }
        return rule.toString();
    }
}
