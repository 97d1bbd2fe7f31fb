package dev.umpire.problemformat.tex;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.Code;
import org.commonmark.node.Emphasis;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.StrongEmphasis;
import org.commonmark.node.Text;
import org.commonmark.parser.Parser;

class TexPropertiesTest {
    private static final Parser MARKDOWN =
            Parser.builder().extensions(List.of(TablesExtension.create())).build();

    /** Flattens parsed Markdown into its visible characters, each with its style. */
    private static void read(org.commonmark.node.Node node, Style style, List<Span.Text> characters) {
        assertThat(node).isNotInstanceOfAny(HtmlInline.class, HtmlBlock.class);
        if (node instanceof Text text) {
            split(text.getLiteral(), style, characters);
        } else if (node instanceof Code code) {
            split(code.getLiteral(), style.withCode(), characters);
        }
        Style inner = new Style(
                style.bold() || node instanceof StrongEmphasis, style.italic() || node instanceof Emphasis, false);
        for (var child = node.getFirstChild(); child != null; child = child.getNext()) {
            read(child, inner, characters);
        }
    }

    private static void split(String text, Style style, List<Span.Text> characters) {
        text.codePoints()
                .filter(code -> !Character.isSpaceChar(code))
                .forEach(code -> characters.add(new Span.Text(Character.toString(code), style)));
    }

    @Property(seed = "1", tries = 3000)
    void textReadsBackWithItsStyleInAParagraphAHeadingAndACell(@ForAll("spans") List<Span> spans) {
        Flow flow = new Flow();
        List<Span.Text> expected = new ArrayList<>();
        for (Span span : spans) {
            flow.add(span);
            if (span instanceof Span.Text text) {
                split(text.text(), text.style(), expected);
            }
        }
        List<Span> line = SingleLine.of(flow.blocks(), what -> {});
        for (List<Block> blocks : List.of(
                flow.blocks(),
                List.<Block>of(new Block.Heading(2, line)),
                List.<Block>of(new Block.Table("l", List.of(List.of(line)))))) {
            String markdown = BlockMarkdown.of(blocks);
            List<Span.Text> actual = new ArrayList<>();
            read(MARKDOWN.parse(markdown), Style.PLAIN, actual);
            assertThat(actual).as(markdown).isEqualTo(expected);
        }
    }

    @Property(seed = "2", tries = 3000)
    void anyJumbleOfTexConverts(@ForAll("jumbles") String tex) {
        assertThat(TexStatement.convert(tex, name -> Optional.empty()).unsupported())
                .doesNotHaveDuplicates();
    }

    @Provide
    Arbitrary<List<Span>> spans() {
        Arbitrary<Boolean> flag = Arbitraries.of(false, true);
        Arbitrary<Style> styles = Combinators.combine(flag, flag, flag).as(Style::new);
        Arbitrary<String> texts = Arbitraries.strings()
                .withChars("a1é€“ \u00A0\\`*_[]()<>&;$#|!-+=~:.")
                .ofMinLength(1)
                .ofMaxLength(4);
        Arbitrary<Span> text = Combinators.combine(texts, styles).as(Span.Text::new);
        return Arbitraries.oneOf(List.of(text, text, text, Arbitraries.<Span>just(new Span.LineBreak())))
                .list()
                .ofMaxSize(8);
    }

    @Provide
    Arbitrary<String> jumbles() {
        String pieces = """
                { { } } [ ] $ $$ & #1 % ~ ` * a 1 \\ \\\\ \\( \\) \\[ \\] \\a \\def \\newcommand \\let \\newenvironment \\input
                \\iffalse \\else \\fi \\verb \\url \\href \\char \\' \\emph \\tt \\item \\section \\footnote \\caption \\label
                \\ref \\illustration \\multicolumn \\vskip \\par \\begin \\begin{itemize} \\end{itemize} \\begin{tabular}
                \\end{tabular} \\begin{align} \\end{align} \\begin{verbatim} \\end{verbatim}""";
        return Arbitraries.oneOf(
                        List.of(Arbitraries.of(pieces.split("\\s+", -1)), Arbitraries.of(" ", "\n", "{a}", "{}")))
                .list()
                .ofMaxSize(40)
                .map(chosen -> String.join("", chosen));
    }
}
