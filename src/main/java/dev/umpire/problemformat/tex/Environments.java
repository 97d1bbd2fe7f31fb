package dev.umpire.problemformat.tex;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** What each environment does in text. An unknown one is reported and its text kept. */
final class Environments {
    /** LaTeX's own limit. Every level lengthens every line inside it. */
    private static final int DEEPEST_INDENTATION = 6;

    /** Options of a list that count in some way other than 1, 2, 3. */
    private static final Pattern OTHER_NUMBERING = Pattern.compile("(?i)alph|roman|start|resume|^\\W*+[ai]\\W*+$");

    private final Typesetter typesetter;
    private String captionName = "Figure";
    private int indentation;

    Environments(Typesetter typesetter) {
        this.typesetter = typesetter;
    }

    /** What a caption in this place numbers; empty if it has no number. */
    String captionName() {
        return captionName;
    }

    void set(Node.Environment environment, Style style, Flow flow) {
        String name = environment.name();
        Cursor content = new Cursor(environment.children());
        flow.endParagraph();
        switch (name.replace("*", "")) {
            case "Input", "Output", "Interaction" -> {
                flow.add(new Block.Heading(2, List.of(new Span.Text(name, Style.PLAIN))));
                typesetter.set(content.rest(), style, flow);
            }
            case "center",
                    "flushleft",
                    "flushright",
                    "document",
                    "samepage",
                    "sloppypar",
                    "small",
                    "footnotesize",
                    "scriptsize",
                    "large",
                    "Large",
                    "centering" -> typesetter.set(content.rest(), style, flow);
            case "minipage", "multicols", "adjustbox", "otherlanguage" -> {
                content.skipArguments(1);
                typesetter.set(content.rest(), style, flow);
            }
            case "figure" -> captioned("Figure", 0, content, style, flow);
            case "wrapfigure" -> captioned("Figure", 2, content, style, flow);
            case "subfigure" -> captioned("", 1, content, style, flow);
            case "table" -> captioned("Table", 0, content, style, flow);
            case "wraptable" -> captioned("Table", 2, content, style, flow);
            case "itemize", "enumerate", "description", "compactitem", "quote", "quotation", "verse", "framed" ->
                indented(name, content, style, flow);
            case "tabular", "tabularx", "longtable" -> {
                content.skipArguments(name.equals("tabularx") || name.equals("tabular*") ? 1 : 0);
                flow.add(new Tabular(typesetter, style).read(content));
            }
            case "alltt" -> {
                typesetter.report(name);
                typesetter.set(content.rest(), style.withCode(), flow);
            }
            case "equation", "displaymath", "math" ->
                typesetter.formula(new Node.Formula(content.rest(), !name.equals("math")), style, flow);
            case "align", "alignat", "flalign", "gather", "multline", "eqnarray" ->
                typesetter.formula(new Node.Formula(List.of(environment), true), style, flow);
            // Drawing instructions are no use to a reader.
            case "tikzpicture", "pspicture", "picture", "asy" -> typesetter.report(name);
            default -> {
                if (style.declare(name).isEmpty()) {
                    typesetter.report(name);
                }
                typesetter.set(content.rest(), style.declare(name).orElse(style), flow);
            }
        }
        flow.endParagraph();
    }

    private void captioned(String kind, int arguments, Cursor content, Style style, Flow flow) {
        content.skipOptions();
        content.skipArguments(arguments);
        String outer = captionName;
        captionName = kind;
        typesetter.set(content.rest(), style, flow);
        captionName = outer;
    }

    private void indented(String name, Cursor content, Style style, Flow flow) {
        indentation++;
        if (indentation > DEEPEST_INDENTATION) {
            typesetter.report(name);
            typesetter.set(content.rest(), style, flow);
        } else if (List.of("quote", "quotation", "verse", "framed").contains(name)) {
            flow.add(new Block.Quote(typesetter.blocks(content.rest(), style)));
        } else {
            list(name.startsWith("enumerate"), content, style, flow);
        }
        indentation--;
    }

    private void list(boolean enumerate, Cursor content, Style style, Flow flow) {
        String options = Node.literal(content.optionalArgument());
        if (enumerate && OTHER_NUMBERING.matcher(options).find()) {
            typesetter.report("enumerate[" + options + "]");
        }
        typesetter.set(content.until(node -> node.isCommand("item")), style, flow);
        List<List<Block>> items = new ArrayList<>();
        boolean allLabelled = true;
        while (content.skip(node -> node.isCommand("item"))) {
            if (enumerate) {
                typesetter.labels().pointAt(items.size() + 1);
            }
            Flow item = new Flow();
            List<Node> label = content.optionalArgument();
            allLabelled &= !label.isEmpty();
            typesetter.set(label, style.withBold(), item);
            item.space(style);
            typesetter.set(content.until(node -> node.isCommand("item")), style, item);
            items.add(item.blocks());
        }
        flow.add(new Block.Items(enumerate && !allLabelled, items));
    }
}
