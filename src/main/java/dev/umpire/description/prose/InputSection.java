package dev.umpire.description.prose;

import dev.umpire.description.structure.Structure;
import dev.umpire.description.syntax.Parsed;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;

/**
 * The text of a statement's Input section, without its heading.
 *
 * @param layout the lines of the input, in words
 * @param limits a table of the rules, and one of the parts
 */
public record InputSection(String layout, String limits) {
    /** A part, whose description has the problem's rules and then its own. */
    public record Part(String name, BigDecimal points, Parsed description) {}

    public static InputSection of(Parsed problem, List<Part> parts) {
        Structure structure = problem.structure();
        List<String> tables = new ArrayList<>();
        if (!problem.clauses().isEmpty()) {
            tables.add(sentences(problem, 0).stream()
                    .map(sentence -> Markdown.row(StringUtils.capitalize(sentence)))
                    .collect(Collectors.joining("", Markdown.row("Limits") + "|---|\n", "")));
        }
        int shared = problem.clauses().size();
        if (parts.size() > 1
                || parts.stream().anyMatch(part -> part.description().clauses().size() > shared)) {
            tables.add(parts.stream()
                    .map(part -> rowOf(part, shared))
                    .collect(Collectors.joining(
                            "", Markdown.row("Part", "Points", "Further limits") + "|---|---|---|\n", "")));
        }
        return new InputSection(new LayoutProse(structure, new Tex(structure)).write(), String.join("\n", tables));
    }

    private static String rowOf(Part part, int sharedRules) {
        List<String> own = sentences(part.description(), sharedRules);
        return Markdown.row(
                Markdown.code(part.name()),
                part.points().stripTrailingZeros().toPlainString(),
                own.isEmpty() ? "None" : StringUtils.capitalize(String.join("; ", own)));
    }

    private static List<String> sentences(Parsed description, int from) {
        RuleProse prose = new RuleProse(description.structure(), new Tex(description.structure()));
        return description.clauses().stream().skip(from).map(prose::of).toList();
    }
}
