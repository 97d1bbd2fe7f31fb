package dev.umpire.description.prose;

import java.math.BigDecimal;
import java.util.List;
import dev.umpire.description.syntax.Parsed;
import org.apache.commons.lang3.StringUtils;
import dev.umpire.description.structure.Structure;
/** The Input section of a statement: the layout in words, the limits, and a table of the parts. */
public final class InputSection {
    /** A part, whose description has the problem's rules and then its own. */
    public record Part(String name, BigDecimal points, Parsed description) {}

    private InputSection() {}

    /** Writes the section's text, without its heading. */
    public static String write(Parsed problem, List<Part> parts) {
        // A rule that makes a name a word may stand in the parts alone.
        Structure typed = parts.isEmpty() ? problem.structure() : parts.get(parts.size() - 1).description().structure();
        StringBuilder text = new StringBuilder(new LayoutProse(typed, new Tex(typed)).write());
        if (!problem.clauses().isEmpty()) {
            text.append("\n").append(Markdown.row("Limits")).append("|---|\n");
            sentences(problem, 0).forEach(sentence -> text.append(Markdown.row(StringUtils.capitalize(sentence))));
        }
        int shared = problem.clauses().size();
        if (parts.size() > 1 || parts.stream().anyMatch(part -> part.description().clauses().size() > shared)) {
            text.append("\n").append(Markdown.row("Part", "Points", "Further limits")).append("|---|---|---|\n");
            for (Part part : parts) {
                List<String> own = sentences(part.description(), shared);
                text.append(Markdown.row(
                        Markdown.code(part.name()),
                        part.points().stripTrailingZeros().toPlainString(),
                        own.isEmpty() ? "None" : StringUtils.capitalize(String.join("; ", own))));
            }
        }
        return text.toString();
    }

    private static List<String> sentences(Parsed description, int from) {
        RuleProse prose = new RuleProse(description.structure(), new Tex(description.structure()));
        return description.clauses().stream().skip(from).map(prose::of).toList();
    }
}
