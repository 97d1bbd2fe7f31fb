package dev.umpire.web.display;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.problemformat.statement.Sample;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StatementHtmlTest {
    private static String html(String markdown) {
        return StatementHtml.of(markdown, List.of(), name -> "/own?name=" + name)
                .get(0)
                .html();
    }

    /** The passages' text, with the number of each sample where it stands. */
    private static String layout(String markdown, int samples) {
        return StatementHtml.of(markdown, Collections.nCopies(samples, new Sample("1", "2", null)), name -> name)
                .stream()
                .map(passage -> passage.html().replaceAll("\\s", "")
                        + passage.samples().stream()
                                .map(one -> "[" + one.number() + "]")
                                .collect(joining()))
                .collect(joining());
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '"', textBlock = """
            $ n $ => " n "
            $n \\le 5 $, so => "n \\le 5 "
            \\(n\\) => n
            costs $5, and $n$ more => n
            _$a_i$_ => a_i
            [$n$](http://x/$a$) => n
            `$a` $n$ `b$` => n
            """)
    void aFormulaInTheLineIsFoundAsPeopleWriteIt(String markdown, String tex) {
        assertThat(html(markdown))
                .containsOnlyOnce("class=\"formula")
                .contains("<span class=\"formula\">" + tex + "</span>");
    }

    @ParameterizedTest
    @ValueSource(strings = {"a\n+ b\n- c", "a\n=\nb", "a\n\n    + b", "a\n# b\n1. c"})
    void noLineOfADisplayedFormulaIsMarkdown(String tex) {
        assertThat(html("So\n\n$$\n" + tex + "\n$$\n\nholds."))
                .isEqualTo("<p>So</p>\n<p><span class=\"formula display\">\n" + tex + "\n</span></p>\n<p>holds.</p>\n");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\\[x^2\\]",
                "```math\nx^2\n```",
                "\\begin{align*}x^2\\end{align*}",
                "> $$\n> x^2\n> $$",
                "- $$\r\n  x^2\r\n  $$"
            })
    void otherFormsOfDisplayedFormulasAreFound(String markdown) {
        assertThat(html(markdown)).containsPattern("<span class=\"formula display\">[^<&$]*x\\^2[^<&$]*</span>");
    }

    @Test
    void aBarInAFormulaDoesNotEndItsCell() {
        assertThat(html("| Cost ($) | Tax ($) |\n|---|---|\n| $|a| \\le 100$ | $\\|b\\|$ |\n| 5 $ | 6 $ |"))
                .contains(
                        "<th>Cost ($)</th>\n<th>Tax ($)</th>",
                        "<td><span class=\"formula\">|a| \\le 100</span></td>\n<td><span class=\"formula\">|b|</span></td>",
                        "<td>5 $</td>\n<td>6 $</td>");
    }

    @Test
    void dollarsAndBracketsInProseStayText() {
        assertThat(html("Pay 5 $ or 6 $.\n\nPay 5$, 6$.\n\nIn \\[1, n\\], the $ sign and the $ key."))
                .doesNotContain("formula")
                .contains("Pay 5 $ or 6 $.", "In [1, n], the $ sign and the $ key.");
    }

    @Test
    void aFootnoteIsLinkedAndComesLast() {
        assertThat(html("Primes[^p] only.\n\n[^p]: Such as $2$.\n\nThe end."))
                .containsSubsequence("Primes<sup", "href=\"#fn-p\"", "The end.", "id=\"fn-p\"", "Such as <span")
                .doesNotContain("[^p]");
    }

    @Test
    void samplesStandWhereTheStatementAsksForThem() {
        assertThat(layout("A\n{{nextsample}}\nB\n\n- C {{nextsample}}\n\nD", 3))
                .isEqualTo("<p>A</p>[1]<p>B</p><ul><li>C</li></ul>[2]<p>D</p>[3]");
        assertThat(layout("{{remainingsamples}}\n\n`{{nextsample}}` <!--samples-->", 2))
                .isEqualTo("[1][2]<p><code>{{nextsample}}</code>&lt;!--samples--&gt;</p>");
    }

    @Test
    void aHintHasFormulasAndNoOtherMarkup() {
        assertThat(StatementHtml.withFormulas("Is $i<n$? Use *<b>* for $5.").getValue())
                .isEqualTo("Is <span class=\"formula\">i&lt;n</span>? Use *&lt;b&gt;* for $5.");
    }

    @Test
    void anImageComesFromThePackageAndNeverFromAnotherHost() {
        assertThat(html("![a plot](plot.png) ![](https://example.org/x.png)"))
                .contains("<img src=\"/own?name=plot.png\" alt=\"a plot\"", "src=\"/own?name=https");
    }

    @Test
    void formulasAreNotMarkdown() {
        assertThat(html("$\\bar{x}_{i} + \\bar{y}_{j}$, $a*b*c$, $i<j$, \\$5\n\n    $HOME $PATH$"))
                .isEqualTo("""
                        <p><span class="formula">\\bar{x}_{i} + \\bar{y}_{j}</span>, <span class="formula">a*b*c</span>, \
                        <span class="formula">i&lt;j</span>, $5</p>
                        <pre><code>$HOME $PATH$
                        </code></pre>
                        """);
    }

    @Test
    void aDisplayedFormulaMaySpanLines() {
        assertThat(html("$$\nx^2\n$$")).contains("<span class=\"formula display\">\nx^2\n</span>");
    }

    @Test
    void pricesAreNotFormulas() {
        assertThat(html("Pay $5 or $6, or $7-$8.")).isEqualTo("<p>Pay $5 or $6, or $7-$8.</p>\n");
    }

    @Test
    void nothingInAStatementCanRun() {
        assertThat(html("<script>alert(1)</script>\n\n[link](javascript:alert(1)) <img src=x onerror=alert(1)>"))
                .contains("&lt;script&gt;", "&lt;img")
                .doesNotContain("<script", "<img", "javascript:");
    }
}
