package dev.umpire.problemformat.tex;

import java.util.List;
import java.util.function.Consumer;

/** Joins blocks into one line, which is all that Markdown allows in a heading, a link or a table cell. */
final class SingleLine {
    private final Flow line = new Flow();
    private final Consumer<String> report;

    private SingleLine(Consumer<String> report) {
        this.report = report;
    }

    /** {@code report} is told of blocks that lose their meaning with their shape. */
    static List<Span> of(List<Block> blocks, Consumer<String> report) {
        SingleLine joiner = new SingleLine(report);
        blocks.forEach(joiner::add);
        List<Block> joined = joiner.line.blocks();
        return joined.isEmpty() ? List.of() : ((Block.Paragraph) joined.get(0)).spans();
    }

    private void add(Block block) {
        if (block instanceof Block.Paragraph paragraph) {
            add(paragraph.spans());
        } else if (block instanceof Block.Heading heading) {
            add(heading.spans());
        } else if (block instanceof Block.Quote quote) {
            quote.blocks().forEach(this::add);
        } else if (block instanceof Block.Items list) {
            list.items().forEach(item -> item.forEach(this::add));
        } else if (block instanceof Block.Code code) {
            if (code.text().contains("\n")) {
                report.accept("verbatim");
            }
            code.text().lines().forEach(text -> add(List.of(new Span.Text(text, Style.PLAIN.withCode()))));
        } else if (block instanceof Block.Table table) {
            if (table.rows().stream().anyMatch(row -> row.size() > 1)) {
                report.accept("tabular");
            }
            table.rows().forEach(row -> row.forEach(this::add));
        }
    }

    private void add(List<Span> spans) {
        line.space(Style.PLAIN);
        for (Span span : spans) {
            if (span instanceof Span.LineBreak) {
                line.space(Style.PLAIN);
            } else {
                line.add(span);
            }
        }
    }
}
