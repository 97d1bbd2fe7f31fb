package dev.umpire.problemformat.tex;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.HtmlInline;
import org.commonmark.parser.Parser;

/** Any text converts, to Markdown that can be stored and in which nothing reads as HTML. It may include itself. */
public final class TexFuzzer {
    private static final Parser MARKDOWN =
            Parser.builder().extensions(List.of(TablesExtension.create())).build();
    private static final Pattern UNSTORABLE = Pattern.compile("[\\x00\\p{Cs}]");

    private TexFuzzer() {}

    public static void fuzzerTestOneInput(byte[] input) {
        String tex = new String(input, UTF_8);
        TexStatement statement =
                TexStatement.convert(tex, name -> Optional.of(tex).filter(unused -> name.equals("self")));
        assertThat(statement.unsupported()).doesNotHaveDuplicates().hasSizeLessThanOrEqualTo(100);
        assertThat(statement.markdown() + statement.title()).doesNotContainPattern(UNSTORABLE);
        // This parser knows no formulas, in which anything may stand.
        if (!statement.markdown().contains("$")) {
            requireNoHtml(MARKDOWN.parse(statement.markdown()), statement.markdown());
        }
    }

    private static void requireNoHtml(org.commonmark.node.Node node, String markdown) {
        assertThat(node).as("%s", markdown).isNotInstanceOfAny(HtmlInline.class, HtmlBlock.class);
        for (var child = node.getFirstChild(); child != null; child = child.getNext()) {
            requireNoHtml(child, markdown);
        }
    }
}
