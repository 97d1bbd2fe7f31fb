package dev.umpire.web;

import java.util.List;
import java.util.function.UnaryOperator;
import org.commonmark.Extension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.Image;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.AttributeProvider;
import org.commonmark.renderer.html.HtmlRenderer;

/** Turns a statement's Markdown into HTML that is safe to show. */
public final class StatementHtml {
    private static final List<Extension> EXTENSIONS = List.of(TablesExtension.create(), new Formulas());
    private static final Parser PARSER = Parser.builder().extensions(EXTENSIONS).build();

    private StatementHtml() {}

    /** {@code images} gives the address of an image from the name that the statement has for it. */
    public static String of(String markdown, UnaryOperator<String> images) {
        AttributeProvider ownImages = (node, tag, attributes) -> {
            if (node instanceof Image image && !image.getDestination().startsWith("data:image/")) {
                attributes.put("src", images.apply(image.getDestination()));
            }
        };
        return HtmlRenderer.builder()
                .extensions(EXTENSIONS)
                .escapeHtml(true)
                .sanitizeUrls(true)
                .attributeProviderFactory(context -> ownImages)
                .build()
                .render(PARSER.parse(markdown));
    }
}
