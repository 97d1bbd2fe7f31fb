package dev.umpire.web;

import java.util.Map;
import java.util.Set;
import org.commonmark.node.CustomNode;
import org.commonmark.node.Node;
import org.commonmark.parser.Parser;
import org.commonmark.parser.beta.InlineContentParser;
import org.commonmark.parser.beta.InlineContentParserFactory;
import org.commonmark.parser.beta.InlineParserState;
import org.commonmark.parser.beta.ParsedInline;
import org.commonmark.parser.beta.Position;
import org.commonmark.parser.beta.Scanner;
import org.commonmark.renderer.NodeRenderer;
import org.commonmark.renderer.html.HtmlRenderer;
import org.commonmark.renderer.html.HtmlWriter;
import org.jspecify.annotations.Nullable;

/** Teaches the Markdown parser {@code $...$} and {@code $$...$$}, so that TeX is not mistaken for emphasis. */
final class Formulas implements Parser.ParserExtension, HtmlRenderer.HtmlRendererExtension, InlineContentParserFactory {
    private static final class Formula extends CustomNode {
        private final String tex;
        private final boolean display;

        Formula(String tex, boolean display) {
            this.tex = tex;
            this.display = display;
        }
    }

    private record FormulaRenderer(HtmlWriter html) implements NodeRenderer {
        @Override
        public Set<Class<? extends Node>> getNodeTypes() {
            return Set.of(Formula.class);
        }

        @Override
        public void render(Node node) {
            Formula formula = (Formula) node;
            html.tag("span", Map.of("class", formula.display ? "formula display" : "formula"));
            html.text(formula.tex);
            html.tag("/span");
        }
    }

    @Override
    public void extend(Parser.Builder parser) {
        parser.customInlineContentParserFactory(this);
    }

    @Override
    public void extend(HtmlRenderer.Builder renderer) {
        renderer.nodeRendererFactory(context -> new FormulaRenderer(context.getWriter()));
    }

    @Override
    public Set<Character> getTriggerCharacters() {
        return Set.of('$');
    }

    @Override
    public InlineContentParser create() {
        return Formulas::parse;
    }

    /** Inline, the dollar signs must hug the formula, so that "$5 or $6" stays text. */
    private static @Nullable ParsedInline parse(InlineParserState state) {
        Scanner scanner = state.scanner();
        boolean display = scanner.next("$$");
        if (!display) {
            scanner.next();
        }
        Position start = scanner.position();
        while (scanner.hasNext() && scanner.peek() != '$') {
            scanner.next('\\');
            scanner.next();
        }
        String tex = scanner.getSource(start, scanner.position()).getContent();
        boolean closed = scanner.next(display ? "$$" : "$");
        boolean hugged = tex.equals(tex.strip()) && !Character.isDigit(scanner.peek());
        return closed && !tex.isBlank() && (display || hugged)
                ? ParsedInline.of(new Formula(tex, display), scanner.position())
                : ParsedInline.none();
    }
}
