package dev.umpire.description.prose;

import dev.umpire.description.structure.Item;
import dev.umpire.description.structure.Rule;
import dev.umpire.description.structure.Scope;
import dev.umpire.description.structure.Structure;
import dev.umpire.description.structure.Variable;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;

/** Says what the lines of an input are, as a list with a list in it for each block. */
record LayoutProse(Structure structure, Tex tex) {
    String write() {
        StringBuilder text = new StringBuilder();
        Scope tests = structure.tests();
        List<Item> items = structure.root().items();
        if (tests == null) {
            return block("The input has", structure.root());
        }
        if (items.get(0) instanceof Item.Row count) {
            text.append("The first line has ")
                    .append(Markdown.formula(tex.of(tests.count())))
                    .append(", ")
                    .append(count.remark().isEmpty() ? "the number of tests" : count.remark())
                    .append(". ");
        } else {
            text.append("The input has ")
                    .append(rangeOf(tests))
                    .append(" tests")
                    .append(items.size() > 1 ? ", and then " + row((Item.Row) items.get(1), true) : "")
                    .append(". ");
        }
        return text + block("Each test has", tests);
    }

    private String block(String opening, Scope scope) {
        List<Item> items = scope.items();
        return items.size() == 1 && items.get(0) instanceof Item.Row only
                ? opening + " " + row(only, true) + ".\n"
                : opening + ":\n\n" + list(items, "");
    }

    private String list(List<Item> items, String indent) {
        StringBuilder text = new StringBuilder();
        for (Item item : items) {
            text.append(indent).append("- ").append(StringUtils.capitalize(entry(item, indent + "  ")));
        }
        return text.toString();
    }

    private String entry(Item item, String indent) {
        if (item instanceof Item.Row row) {
            return row(row, true) + ".\n";
        } else if (item instanceof Item.OneOf choice) {
            return "a line in one of these forms" + forms(choice, indent);
        }
        Scope scope = ((Item.Repeat) item).scope();
        Variable counter = scope.counter();
        String numbered =
                counter == null ? "" : ", numbered by " + Markdown.formula(Tex.plain(counter.name())) + " from 1";
        String count = scope.unwrittenCount().isPresent() ? rangeOf(scope) : Markdown.formula(tex.of(scope.count()));
        String remark = item.remark().isEmpty() ? "" : " (" + item.remark() + ")";
        Item first = scope.items().get(0);
        if (scope.items().size() > 1 || first instanceof Item.Repeat) {
            return count + " blocks" + remark + numbered + ", each with:\n" + list(scope.items(), indent);
        }
        return count + " lines" + remark + numbered + ", each "
                + (first instanceof Item.OneOf choice
                        ? "in one of these forms" + forms(choice, indent)
                        : row((Item.Row) first, false) + ".\n");
    }

    private String rangeOf(Scope scope) {
        List<Rule.Comparison> bounds = structure.on(scope.unwrittenCount().orElseThrow(), Rule.Comparison.class);
        return "from " + Markdown.formula(tex.of(bounds.get(0).left())) + " to "
                + Markdown.formula(tex.of(bounds.get(1).right()));
    }

    private String forms(Item.OneOf choice, String indent) {
        StringBuilder text = new StringBuilder(choice.remark().isEmpty() ? ":\n" : " (" + choice.remark() + "):\n");
        for (Scope form : choice.forms()) {
            Item.Row row = Item.OneOf.rowOf(form);
            text.append(indent)
                    .append("- ")
                    .append(row.cells().stream().map(this::bare).collect(Collectors.joining(" ")))
                    .append(remarkOf(row))
                    .append("\n");
        }
        return text.toString();
    }

    private static String remarkOf(Item.Row row) {
        return row.remark().isEmpty() ? "" : ": " + StringUtils.stripEnd(row.remark(), ".");
    }

    /** Neighbouring single values of one type share their noun, as in "the integers n and m". */
    private String row(Item.Row row, boolean withArticle) {
        List<String> phrases = new ArrayList<>();
        List<Item.Cell> cells = row.cells();
        for (int from = 0, to = 1; from < cells.size(); from = to++) {
            if (cells.get(from) instanceof Variable first && !first.isArray()) {
                while (to < cells.size()
                        && cells.get(to) instanceof Variable next
                        && !next.isArray()
                        && noun(next).equals(noun(first))) {
                    to++;
                }
                List<String> names =
                        cells.subList(from, to).stream().map(this::bare).toList();
                phrases.add("the " + noun(first) + (names.size() > 1 ? "s " : " ") + Markdown.listed(names, "and"));
            } else if (cells.get(from) instanceof Variable array) {
                phrases.add(Markdown.formula(tex.of(array.scope().count())) + " " + noun(array) + "s " + bare(array));
            } else {
                phrases.add(bare(cells.get(from)));
            }
        }
        return (withArticle ? "a line with " : "with ") + String.join(", then ", phrases) + remarkOf(row);
    }

    private static String noun(Variable variable) {
        return variable.isWord() ? "word" : variable.decimals() > 0 ? "real number" : "integer";
    }

    private String bare(Item.Cell cell) {
        if (cell instanceof Item.Keyword keyword) {
            return Markdown.code(keyword.word());
        }
        Variable variable = (Variable) cell;
        return Markdown.formula(
                variable.isArray()
                        ? Tex.indexed(variable.name(), "1") + ", \\ldots, "
                                + Tex.indexed(
                                        variable.name(), tex.of(variable.scope().count()))
                        : Tex.plain(variable.name()));
    }
}
