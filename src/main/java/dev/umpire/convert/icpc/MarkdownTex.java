package dev.umpire.convert.icpc;

import dev.umpire.problemformat.statement.Formula;
import dev.umpire.problemformat.statement.StatementMarkdown;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.commonmark.ext.footnotes.FootnoteDefinition;
import org.commonmark.ext.footnotes.FootnoteReference;
import org.commonmark.ext.gfm.tables.TableBlock;
import org.commonmark.ext.gfm.tables.TableCell;
import org.commonmark.ext.gfm.tables.TableRow;
import org.commonmark.node.Block;
import org.commonmark.node.BlockQuote;
import org.commonmark.node.BulletList;
import org.commonmark.node.Code;
import org.commonmark.node.Emphasis;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.HardLineBreak;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.Image;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.Link;
import org.commonmark.node.ListItem;
import org.commonmark.node.Node;
import org.commonmark.node.OrderedList;
import org.commonmark.node.Paragraph;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.StrongEmphasis;
import org.commonmark.node.Text;

/** Writes a Markdown statement as TeX, which is all that the legacy format has. Its samples come at the end. */
final class MarkdownTex {
    private static final int DEEPEST = 100;
    private static final int LONGEST_UNBROKEN_CELL = 60;
    private static final Map<Character, String> SPELT_OUT = Map.of(
            '\\', "\\textbackslash{}",
            '^', "\\textasciicircum{}",
            '~', "\\textasciitilde{}",
            '<', "\\textless{}",
            '>', "\\textgreater{}",
            '|', "\\textbar{}",
            '[', "{[}");

    private final Node document;
    private final UnaryOperator<String> images;
    private final Set<Node> used = new HashSet<>();
    private int depth;

    private MarkdownTex(Node document, UnaryOperator<String> images) {
        this.document = document;
        this.images = images;
    }

    /** {@code images} gives the file for the name by which the Markdown refers to an image. */
    static String of(String markdown, UnaryOperator<String> images) {
        Node document = StatementMarkdown.parse(markdown);
        return new MarkdownTex(document, images).inside(document).strip() + "\n";
    }

    static String escaped(String text) {
        return text.chars()
                .mapToObj(letter -> "#$%&_{}".indexOf(letter) >= 0
                        ? "\\" + (char) letter
                        : SPELT_OUT.getOrDefault((char) letter, String.valueOf((char) letter)))
                .collect(Collectors.joining());
    }

    /** What is nested deeper than any statement needs is left out, to spare the stack. */
    private String inside(Node parent) {
        StringBuilder tex = new StringBuilder();
        depth++;
        for (Node child = parent.getFirstChild(); child != null && depth < DEEPEST; child = child.getNext()) {
            tex.append(child instanceof Block ? block(child) : inline(child));
        }
        depth--;
        return tex.toString();
    }

    private String block(Node node) {
        if (node instanceof Paragraph) {
            return inside(node) + "\n\n";
        } else if (node instanceof Heading heading) {
            return (heading.getLevel() <= 2 ? "\\section*{" : "\\subsection*{") + inside(node) + "}\n\n";
        } else if (node instanceof BulletList || node instanceof OrderedList) {
            return environment(node instanceof BulletList ? "itemize" : "enumerate", inside(node));
        } else if (node instanceof ListItem) {
            return "\\item " + inside(node);
        } else if (node instanceof BlockQuote) {
            return environment("quote", inside(node));
        } else if (node instanceof FencedCodeBlock code) {
            return environment("verbatim", code.getLiteral());
        } else if (node instanceof IndentedCodeBlock code) {
            return environment("verbatim", code.getLiteral());
        } else if (node instanceof HtmlBlock html) {
            return escaped(html.getLiteral()) + "\n\n";
        } else if (node instanceof TableBlock) {
            return table(node);
        }
        return node instanceof FootnoteDefinition ? "" : inside(node);
    }

    private String inline(Node node) {
        if (node instanceof Formula formula) {
            boolean standsAlone = formula.tex().matches("(?s)\\s*\\\\begin\\{(align|gather|equation|multline)\\*?}.*");
            return standsAlone
                    ? formula.tex()
                    : formula.display() ? "\\[" + formula.tex().strip() + "\\]" : "$" + formula.tex() + "$";
        } else if (node instanceof Text text) {
            return escaped(text.getLiteral());
        } else if (node instanceof HtmlInline html) {
            return escaped(html.getLiteral());
        } else if (node instanceof Code code) {
            return "\\texttt{" + escaped(code.getLiteral()).replace("--", "-{}-") + "}";
        } else if (node instanceof Emphasis || node instanceof StrongEmphasis) {
            return (node instanceof Emphasis ? "\\emph{" : "\\textbf{") + inside(node) + "}";
        } else if (node instanceof SoftLineBreak || node instanceof HardLineBreak) {
            return node instanceof SoftLineBreak ? "\n" : "\\newline\n";
        } else if (node instanceof Link link) {
            return "\\href{" + link.getDestination().replaceAll("[#%]", "\\\\$0") + "}{" + inside(node) + "}";
        } else if (node instanceof Image image) {
            return "\\includegraphics[width=0.6\\textwidth]{" + images.apply(image.getDestination()) + "}";
        } else if (node instanceof FootnoteReference reference) {
            return footnote(reference);
        }
        return inside(node);
    }

    /** Each text is used once, so a footnote that refers to itself cannot grow. */
    private String footnote(FootnoteReference reference) {
        for (FootnoteDefinition note : StatementMarkdown.all(FootnoteDefinition.class, document)) {
            if (note.getLabel().equalsIgnoreCase(reference.getLabel()) && used.add(note)) {
                return "\\footnote{" + inside(note).strip() + "}";
            }
        }
        return "";
    }

    private String table(Node table) {
        StringBuilder rows = new StringBuilder();
        List<String> columns = new ArrayList<>();
        for (TableRow row : StatementMarkdown.all(TableRow.class, table)) {
            List<String> cells = StatementMarkdown.all(TableCell.class, row).stream()
                    .map(this::inside)
                    .toList();
            for (int i = 0; i < cells.size(); i++) {
                if (i == columns.size()) {
                    columns.add("l");
                }
                if (cells.get(i).length() > LONGEST_UNBROKEN_CELL) {
                    columns.set(i, "p{" + (cells.size() > 2 ? "0.4" : "0.7") + "\\textwidth}");
                }
            }
            rows.append(String.join(" & ", cells)).append(" \\\\ \\hline\n");
        }
        return "\\begin{tabular}{|" + String.join("|", columns) + "|}\n\\hline\n" + rows + "\\end{tabular}\n\n";
    }

    private static String environment(String name, String body) {
        return "\\begin{" + name + "}\n" + body.stripTrailing() + "\n\\end{" + name + "}\n\n";
    }
}
