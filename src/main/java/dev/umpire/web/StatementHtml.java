package dev.umpire.web;

import java.util.List;
import org.commonmark.Extension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;

/** Turns a statement's Markdown into HTML that is safe to show. */
final class StatementHtml {
    private static final List<Extension> EXTENSIONS = List.of(TablesExtension.create(), new Formulas());
    private static final Parser PARSER = Parser.builder().extensions(EXTENSIONS).build();
    private static final HtmlRenderer RENDERER = HtmlRenderer.builder()
            .extensions(EXTENSIONS)
            .escapeHtml(true)
            .sanitizeUrls(true)
            .build();

    private StatementHtml() {}

    static String of(String markdown) {
        return RENDERER.render(PARSER.parse(markdown));
    }
}
