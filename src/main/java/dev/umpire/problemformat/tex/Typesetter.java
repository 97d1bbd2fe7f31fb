package dev.umpire.problemformat.tex;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** One run over the tree. It holds what belongs to the whole statement: title, footnotes, labels and the report. */
final class Typesetter {
    private static final int MOST_REPORTS = 100;
    private static final int LONGEST_REPORT = 80;

    private final Labels labels;
    private final Commands commands = new Commands(this);
    private final Environments environments = new Environments(this);
    private final Set<String> unsupported = new LinkedHashSet<>();
    private final List<Block> footnotes = new ArrayList<>();
    private int footnoteCount;
    private @Nullable String title;

    Typesetter(Labels labels) {
        this.labels = labels;
    }

    TexStatement statement(List<Node> tree) {
        List<Block> blocks = new ArrayList<>(blocks(body(tree), Style.PLAIN));
        if (!footnotes.isEmpty()) {
            blocks.add(new Block.Rule());
            blocks.addAll(footnotes);
        }
        String markdown = BlockMarkdown.of(blocks);
        return new TexStatement(title, markdown.isEmpty() ? "" : markdown + "\n", List.copyOf(unsupported));
    }

    /** Returns a document's body. Only the name is taken from its preamble, whose macros are already expanded. */
    private List<Node> body(List<Node> tree) {
        Cursor rest = new Cursor(tree);
        Cursor preamble = new Cursor(rest.until(
                node -> node instanceof Node.Environment found && found.name().equals("document")));
        if (!rest.hasNext()) {
            return tree;
        }
        preamble.until(node -> node.isCommand("problemname"));
        if (preamble.skip(node -> true)) {
            name(preamble.argument());
        }
        return ((Node.Environment) rest.next()).children();
    }

    List<Block> blocks(List<Node> nodes, Style style) {
        Flow flow = new Flow();
        set(nodes, style, flow);
        return flow.blocks();
    }

    List<Span> line(List<Node> nodes, Style style) {
        return SingleLine.of(blocks(nodes, style), this::report);
    }

    String plainText(List<Node> nodes) {
        return Span.plainText(line(nodes, Style.PLAIN));
    }

    void set(List<Node> nodes, Style initial, Flow flow) {
        Style style = initial;
        for (Cursor rest = new Cursor(nodes); rest.hasNext(); ) {
            Node node = rest.next();
            if (node instanceof Node.Group group) {
                set(group.children(), style, flow);
            } else if (node instanceof Node.Environment environment) {
                environments.set(environment, style, flow);
            } else if (node instanceof Node.Formula formula) {
                formula(formula, style, flow);
            } else if (node instanceof Token token) {
                Optional<Style> declared = token.isWord() ? style.declare(token.text()) : Optional.empty();
                if (declared.isPresent()) {
                    style = declared.get();
                } else {
                    token(token, rest, style, flow);
                }
            }
        }
    }

    private void token(Token token, Cursor rest, Style style, Flow flow) {
        String text = token.text();
        switch (token.kind()) {
            case SPACE -> flow.space(style);
            case PARAGRAPH -> flow.endParagraph();
            case COMMAND -> commands.set(text, rest, style, flow);
            case VERBATIM -> flow.text(text, style.withCode());
            case VERBATIM_BLOCK -> flow.add(new Block.Code(withoutBlankEnds(text)));
            case UNSUPPORTED -> report(text);
            default -> {
                String character = text.equals("~") ? Symbols.NO_BREAK_SPACE : text;
                flow.text(style.code() ? character : Symbols.ligature(character, rest), style);
            }
        }
    }

    private static String withoutBlankEnds(String text) {
        int indentation = text.length() - text.stripLeading().length();
        return text.substring(text.lastIndexOf('\n', indentation) + 1).stripTrailing();
    }

    void formula(Node.Formula formula, Style style, Flow flow) {
        String tex = new FormulaSource(this, formula.display()).of(formula.children());
        if (tex.isEmpty()) {
            return;
        }
        if (formula.display()) {
            flow.add(new Block.Paragraph(List.of(new Span.Formula(tex, true, Style.PLAIN))));
        } else {
            flow.add(new Span.Formula(tex, false, style));
        }
    }

    void footnote(List<Node> text, Flow flow) {
        String mark = StringUtils.replaceChars(String.valueOf(++footnoteCount), "0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹");
        flow.text(mark, Style.PLAIN);
        Flow note = new Flow();
        note.text(mark, Style.PLAIN);
        note.space(Style.PLAIN);
        set(text, Style.PLAIN, note);
        footnotes.addAll(note.blocks());
    }

    /** The number that a label stands for, or LaTeX's two question marks. */
    String reference(String command, String label) {
        Optional<String> number = labels.number(label);
        if (number.isEmpty()) {
            report("\\" + command + "{" + label + "}");
        }
        return command.equals("eqref") ? "(" + number.orElse("??") + ")" : number.orElse("??");
    }

    void name(List<Node> name) {
        String text = plainText(name).replace(Symbols.NO_BREAK_SPACE, " ").strip();
        title = text.isEmpty() ? null : text;
    }

    void report(String what) {
        if (unsupported.size() < MOST_REPORTS) {
            unsupported.add(what.length() > LONGEST_REPORT ? what.substring(0, LONGEST_REPORT) + "…" : what);
        }
    }

    Labels labels() {
        return labels;
    }

    String captionName() {
        return environments.captionName();
    }
}
