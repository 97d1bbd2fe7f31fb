package dev.umpire.web.display;

import dev.umpire.problemformat.statement.Formula;
import dev.umpire.problemformat.statement.Insert;
import dev.umpire.problemformat.statement.Inserts;
import dev.umpire.problemformat.statement.Sample;
import dev.umpire.problemformat.statement.SamplePlace;
import dev.umpire.problemformat.statement.StatementMarkdown;
import io.quarkus.qute.RawString;
import io.quarkus.qute.TemplateExtension;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.commonmark.node.Image;
import org.commonmark.node.Node;
import org.commonmark.renderer.NodeRenderer;
import org.commonmark.renderer.html.AttributeProvider;
import org.commonmark.renderer.html.HtmlRenderer;
import org.commonmark.renderer.html.HtmlWriter;

/** Turns a statement's Markdown, or a hint, into HTML that is safe to show. {@code formulas.js} sets the formulas. */
public final class StatementHtml {
    /** Marks where samples go. No statement can contain it, since a statement's own HTML is escaped. */
    private static final String SAMPLE_PLACE = "<!--samples-->";

    /** A stretch of the statement, and the samples that follow it. */
    public record Passage(String html, List<NumberedSample> samples) {}

    /** A sample with its number, counted from 1. */
    public record NumberedSample(int number, Sample sample) {}

    private record InsertRenderer(HtmlWriter html) implements NodeRenderer {
        @Override
        public Set<Class<? extends Node>> getNodeTypes() {
            return Set.of(Formula.class, SamplePlace.class);
        }

        @Override
        public void render(Node node) {
            if (node instanceof Formula formula) {
                write(formula, html);
            } else {
                html.raw(SAMPLE_PLACE);
            }
        }
    }

    private StatementHtml() {}

    /**
     * Renders a statement. The last passage gets the samples that the statement did not place.
     *
     * @param images gives the address of an image from the name that the statement has for it
     */
    public static List<Passage> of(String markdown, List<Sample> samples, UnaryOperator<String> images) {
        AttributeProvider ownImages = (node, tag, attributes) -> {
            if (node instanceof Image image && !image.getDestination().startsWith("data:image/")) {
                attributes.put("src", images.apply(image.getDestination()));
            }
        };
        Node document = StatementMarkdown.parse(markdown);
        String[] stretches = HtmlRenderer.builder()
                .extensions(StatementMarkdown.EXTENSIONS)
                .nodeRendererFactory(context -> new InsertRenderer(context.getWriter()))
                .escapeHtml(true)
                .sanitizeUrls(true)
                .attributeProviderFactory(context -> ownImages)
                .build()
                .render(document)
                .replaceAll("<p>\\s*+</p>\n", "")
                .split(SAMPLE_PLACE, -1);
        List<SamplePlace> places = StatementMarkdown.all(SamplePlace.class, document);
        List<Passage> passages = new ArrayList<>();
        int from = 0;
        for (int i = 0; i < stretches.length; i++) {
            int to = i < places.size() ? places.get(i).placedAfter(from, samples.size()) : samples.size();
            passages.add(new Passage(
                    stretches[i].stripLeading(),
                    IntStream.range(from, to)
                            .mapToObj(index -> new NumberedSample(index + 1, samples.get(index)))
                            .toList()));
            from = to;
        }
        return passages;
    }

    /** Escapes a hint, and marks its formulas. */
    @TemplateExtension
    static RawString withFormulas(String hint) {
        StringBuilder out = new StringBuilder();
        HtmlWriter html = new HtmlWriter(out);
        int from = 0;
        for (Insert formula : Inserts.formulasIn(hint)) {
            html.text(hint.substring(from, formula.start()));
            write(Formula.of(formula), html);
            from = formula.end();
        }
        html.text(hint.substring(from));
        return new RawString(out.toString());
    }

    private static void write(Formula formula, HtmlWriter html) {
        html.tag("span", Map.of("class", formula.display() ? "formula display" : "formula"));
        html.text(formula.tex());
        html.tag("/span");
    }
}
