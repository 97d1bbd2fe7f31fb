package dev.umpire.problemformat.tex;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What each command does in text. An unknown one is reported, and its arguments then read as ordinary groups. */
record Commands(Typesetter typesetter) {
    private static final Pattern CHARACTER_CODE = Pattern.compile("[0-9]{2,3}");

    /** A longer caption is not repeated as its picture's description. */
    private static final int LONGEST_DESCRIPTION = 200;

    void set(String name, Cursor rest, Style style, Flow flow) {
        switch (name) {
            case "problemname" -> typesetter.name(rest.argument());
            case "section", "chapter" -> heading(2, rest, flow);
            case "subsection" -> heading(3, rest, flow);
            case "subsubsection" -> heading(4, rest, flow);
            case "paragraph", "subparagraph" -> {
                rest.skip("*");
                flow.endParagraph();
                typesetter.set(rest.argument(), style.withBold(), flow);
                flow.space(style);
            }
            case "par", "item", "smallskip", "medskip", "bigskip", "vfill", "newpage", "clearpage" ->
                flow.endParagraph();
            case "nextsample", "remainingsamples" -> flow.add(new Block.Samples(name));
            case "\\", "newline", "linebreak" -> {
                rest.skipLineBreakOptions();
                flow.lineBreak();
            }
            case "hrule", "hrulefill" -> flow.add(new Block.Rule());
            case " ", "space" -> flow.text(" ", style);
            case ";", ":", "quad", "qquad", "enspace", "hfill" -> flow.space(style);
            case "hspace", "phantom", "hphantom" -> {
                rest.skipArguments(1);
                flow.space(style);
            }
            case "xspace" -> {
                if (!rest.nextIs(node -> node instanceof Token next && ".,:;!?')-/~".contains(next.text()))) {
                    flow.space(style);
                }
            }
            case "enquote" -> {
                flow.text("“", style);
                typesetter.set(rest.argument(), style, flow);
                flow.text("”", style);
            }
            case "char", "symbol" -> characterCode(name, rest, style, flow);
            case "ensuremath" -> typesetter.formula(new Node.Formula(rest.argument(), false), style, flow);
            case "textsuperscript" -> script('^', rest, style, flow);
            case "textsubscript" -> script('_', rest, style, flow);
            case "url" -> {
                String address = rest.literalArgument();
                flow.add(new Span.Link(address, List.of(new Span.Text(address, Style.PLAIN))));
            }
            case "href" -> flow.add(new Span.Link(rest.literalArgument(), label(rest.argument(), style)));
            case "includegraphics" -> {
                rest.skipArguments(0);
                rest.skipOptions();
                flow.add(new Span.Image(rest.literalArgument(), ""));
            }
            case "illustration" -> illustration(rest, flow);
            case "caption" -> caption(typesetter.captionName(), rest, flow);
            case "captionof" -> caption(rest.literalArgument().equals("table") ? "Table" : "Figure", rest, flow);
            case "subfigure", "subfloat" -> {
                List<Node> caption = rest.optionalArgument();
                flow.endParagraph();
                typesetter.set(rest.argument(), style, flow);
                typesetter.blocks(caption, style).forEach(flow::add);
            }
            case "footnote" -> {
                rest.skipOptions();
                typesetter.footnote(rest.argument(), flow);
            }
            case "label" -> typesetter.labels().define(rest.literalArgument());
            case "ref", "eqref" -> flow.text(typesetter.reference(name, rest.literalArgument()), style);
            // The text may speak of these colours and angles, so their loss is reported.
            case "color", "textcolor", "colorbox", "cellcolor", "rowcolor", "rotatebox", "displaysample" -> {
                typesetter.report("\\" + name);
                rest.skipArguments(1);
            }
            default -> fromTables(name, rest, style, flow);
        }
    }

    private void fromTables(String name, Cursor rest, Style style, Flow flow) {
        Optional<Style> inside = style.inside(name);
        Optional<String> character = Symbols.character(name);
        if (inside.isPresent()) {
            typesetter.set(rest.argument(), inside.get(), flow);
        } else if (character.isPresent()) {
            flow.text(character.get(), style);
        } else if (Symbols.isAccent(name)) {
            flow.text(Symbols.accented(name, typesetter.plainText(rest.argument())), style);
        } else if (!PrintLayout.skip(name, rest)) {
            typesetter.report("\\" + name);
        }
    }

    private void heading(int level, Cursor rest, Flow flow) {
        rest.skip("*");
        rest.skipOptions();
        typesetter.labels().pointAtNothing();
        flow.add(new Block.Heading(level, typesetter.line(rest.argument(), Style.PLAIN)));
    }

    private void characterCode(String name, Cursor rest, Style style, Flow flow) {
        Cursor code = name.equals("symbol") ? new Cursor(rest.argument()) : rest;
        if (code.skip("`")) {
            flow.text(code.literalArgument(), style);
            return;
        }
        Matcher number = CHARACTER_CODE.matcher(Node.literal(
                code.until(node -> !(node instanceof Token next && next.text().matches("[0-9]")))));
        int character = number.matches() ? Integer.parseInt(number.group()) : 0;
        if (character >= ' ' && character <= '~') {
            flow.text(Character.toString(character), style);
        } else {
            typesetter.report("\\" + name);
        }
    }

    private void script(char position, Cursor rest, Style style, Flow flow) {
        Node text = new Node.Group(List.of(new Token(Token.Kind.COMMAND, "text"), new Node.Group(rest.argument())));
        typesetter.formula(new Node.Formula(List.of(Token.character(position), text), false), style, flow);
    }

    /** Markdown has no link inside a link. */
    private List<Span> label(List<Node> nodes, Style style) {
        List<Span> spans = new ArrayList<>();
        for (Span span : typesetter.line(nodes, style)) {
            spans.addAll(span instanceof Span.Link link ? link.label() : List.of(span));
        }
        return SingleLine.of(List.of(new Block.Paragraph(spans)), typesetter::report);
    }

    private void illustration(Cursor rest, Flow flow) {
        rest.skipArguments(1);
        String file = rest.literalArgument();
        List<Span> caption = typesetter.line(rest.argument(), Style.PLAIN);
        String description = Span.plainText(caption);
        Span image = new Span.Image(file, description.length() <= LONGEST_DESCRIPTION ? description : "");
        flow.add(new Block.Paragraph(List.of(image)));
        flow.add(new Block.Paragraph(caption));
    }

    private void caption(String kind, Cursor rest, Flow flow) {
        boolean numbered = !rest.skip("*") && !kind.isEmpty();
        rest.skipOptions();
        flow.endParagraph();
        if (numbered) {
            flow.text(kind + " " + typesetter.labels().step(kind) + ":", Style.PLAIN);
            flow.space(Style.PLAIN);
        }
        typesetter.set(rest.argument(), Style.PLAIN, flow);
        flow.endParagraph();
    }
}
