package dev.umpire.web;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class StatementHtmlTest {
    private static String html(String markdown) {
        return StatementHtml.of(markdown, name -> "/own?name=" + name);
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
