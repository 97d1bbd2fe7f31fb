package dev.umpire.problemformat.statement;

import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.commonmark.ext.gfm.tables.TableBlock;
import org.commonmark.node.Code;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.Node;
import org.commonmark.node.Paragraph;
import org.commonmark.node.Text;

/** Stands in for a text's inserts while it is parsed as Markdown. */
final class Placeholders {
    /** A placeholder is punctuation, like a dollar sign, so that emphasis beside a formula parses the same way. */
    private static final Pattern PLACEHOLDER = Pattern.compile("⸄([0-9]{1,8})⸅");

    private static final Pattern BARE_BAR_OR_NORM = Pattern.compile("(?<!\\\\)\\||\\|_\\{?(?:[12pF]|\\\\infty)");

    private final String source;
    private final List<Insert> inserts;
    private final BitSet restored = new BitSet();

    Placeholders(String source, List<Insert> inserts) {
        this.source = source;
        this.inserts = inserts;
    }

    /** The source with a numbered placeholder for each insert. */
    String text() {
        StringBuilder text = new StringBuilder();
        int from = 0;
        for (int i = 0; i < inserts.size(); i++) {
            text.append(source, from, inserts.get(i).start())
                    .append('⸄')
                    .append(i)
                    .append('⸅');
            from = inserts.get(i).end();
        }
        return text.append(source, from, source.length()).toString();
    }

    /** Puts the inserts back into a top-level block. Samples that it asks for come after it, or part a paragraph. */
    void restoreIn(Node block) {
        Node last = block;
        for (Node node : StatementMarkdown.all(Node.class, block)) {
            if (node instanceof Text text) {
                last = restore(text, last);
            } else if (node instanceof Code code) {
                code.setLiteral(asWritten(code.getLiteral()));
            } else if (node instanceof IndentedCodeBlock code) {
                code.setLiteral(asWritten(code.getLiteral()));
            } else if (node instanceof HtmlInline html) {
                html.setLiteral(asWritten(html.getLiteral()));
            } else if (node instanceof HtmlBlock html) {
                html.setLiteral(asWritten(html.getLiteral()));
            }
        }
    }

    /** Restores the inserts in one text. It takes and returns the last top-level node made from the block. */
    private Node restore(Text text, Node last) {
        String literal = text.getLiteral();
        int from = 0;
        for (Matcher found = PLACEHOLDER.matcher(literal); found.find(); ) {
            Insert insert = take(found).orElse(null);
            if (insert == null) {
                continue;
            }
            text.insertBefore(new Text(literal.substring(from, found.start())));
            from = found.end();
            if (insert.isFormula()) {
                String tex = isInTable(text) ? withBarsOfACell(insert.tex()) : insert.tex();
                text.insertBefore(new Formula(tex, insert.kind() == Insert.Kind.DISPLAY_FORMULA));
            } else {
                last = place(new SamplePlace(insert.kind() == Insert.Kind.REMAINING_SAMPLES), text, last);
            }
        }
        text.setLiteral(literal.substring(from));
        return last;
    }

    private static Node place(SamplePlace place, Text following, Node last) {
        if (!(last instanceof Paragraph) || !last.equals(following.getParent())) {
            last.insertAfter(place);
            return place;
        }
        Paragraph before = new Paragraph();
        while (!last.getFirstChild().equals(following)) {
            before.appendChild(last.getFirstChild());
        }
        last.insertBefore(before);
        last.insertBefore(place);
        return last;
    }

    /** In a cell, a bar may be escaped to keep it from ending the cell. TeX writes a double bar in the same way. */
    private static String withBarsOfACell(String tex) {
        boolean doubleBars =
                !tex.contains("\\\\|") && BARE_BAR_OR_NORM.matcher(tex).find();
        return doubleBars ? tex : tex.replace("\\|", "|");
    }

    private static boolean isInTable(Node node) {
        return Stream.iterate(node, Objects::nonNull, Node::getParent).anyMatch(TableBlock.class::isInstance);
    }

    private String asWritten(String literal) {
        return PLACEHOLDER
                .matcher(literal)
                .replaceAll(found -> Matcher.quoteReplacement(take(found)
                        .map(insert -> source.substring(insert.start(), insert.end()))
                        .orElse(found.group())));
    }

    /** Each insert comes back once, so a text that imitates placeholders cannot multiply one. */
    private Optional<Insert> take(MatchResult placeholder) {
        int number = Integer.parseInt(placeholder.group(1));
        if (number >= inserts.size() || restored.get(number)) {
            return Optional.empty();
        }
        restored.set(number);
        return Optional.of(inserts.get(number));
    }
}
