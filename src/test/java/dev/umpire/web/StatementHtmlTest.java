package dev.umpire.web;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class StatementHtmlTest {
    @Test
    void formulasAreNotMarkdown() {
        assertThat(StatementHtml.of("$\\bar{x}_{i} + \\bar{y}_{j}$, $a*b*c$, $i<j$, \\$5\n\n    $HOME $PATH$"))
                .isEqualTo("""
                        <p><span class="formula">\\bar{x}_{i} + \\bar{y}_{j}</span>, <span class="formula">a*b*c</span>, \
                        <span class="formula">i&lt;j</span>, $5</p>
                        <pre><code>$HOME $PATH$
                        </code></pre>
                        """);
    }

    @Test
    void aDisplayedFormulaMaySpanLines() {
        assertThat(StatementHtml.of("$$\nx^2\n$$")).contains("<span class=\"formula display\">\nx^2\n</span>");
    }

    @Test
    void pricesAreNotFormulas() {
        assertThat(StatementHtml.of("Pay $5 or $6, or $7-$8.")).isEqualTo("<p>Pay $5 or $6, or $7-$8.</p>\n");
    }

    @Test
    void nothingInAStatementCanRun() {
        assertThat(StatementHtml.of(
                        "<script>alert(1)</script>\n\n[link](javascript:alert(1)) <img src=x onerror=alert(1)>"))
                .contains("&lt;script&gt;", "&lt;img")
                .doesNotContain("<script", "<img", "javascript:");
    }
}
