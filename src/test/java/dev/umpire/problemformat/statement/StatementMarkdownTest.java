package dev.umpire.problemformat.statement;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.problemformat.tex.TexStatement;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StatementMarkdownTest {
    private static List<String> formulas(String markdown) {
        return StatementMarkdown.all(Formula.class, StatementMarkdown.parse(markdown)).stream()
                .map(formula -> formula.tex().strip())
                .toList();
    }

    @ParameterizedTest
    @ValueSource(strings = {"O(n log n)", "a - bc", "n mod m", "N log N", "log n", "max(lo, hi)", "ab * cd", "2 - 1"})
    void aPaddedFormulaNeedsNoSignOfTex(String tex) {
        assertThat(formulas("Print $ " + tex + " $ and $ " + tex + " $.")).containsExactly(tex, tex);
    }

    @ParameterizedTest
    @ValueSource(strings = {"x = y + 1", "a_i + b_i", "a_i", "x+y", "f(a, b) = 1", "x = 1, y = 2"})
    void bracketsAroundAnExpressionMakeAFormula(String tex) {
        assertThat(formulas("So \\[ " + tex + " \\] or \\[" + tex + "\\].")).containsExactly(tex, tex);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "$5 or $6",
                "5 $ or 6 $",
                "$ 5 or $ 6",
                "5 $ - 6 $",
                "$ 5 - $ 6",
                "5 $ each, 6 $ for two",
                "5 $ (cash) / 6 $",
                "5 $ a day, max 20 $",
                "the $ sign and the $ key",
                "both $ and $ count",
                "in \\[1, n+1\\]",
                "dp\\[i+1\\]\\[j+1\\]",
                "\\[file\\_name\\]",
                "press \\[Ctrl+D\\]",
                "k \\[optional, default = 5\\]",
                "\\[Alt+F4\\] ends it",
                "\\[C++\\]"
            })
    void pricesIntervalsAndIndexesStayText(String markdown) {
        assertThat(formulas(markdown)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", textBlock = """
            |a| \\le 100 => |a| \\le 100
            \\|a\\| \\le 100 => |a| \\le 100
            \\|v\\|_2 => \\|v\\|_2
            |a| \\le \\|v\\| => |a| \\le \\|v\\|
            \\\\|v\\\\|_2 => \\|v\\|_2
            \\|s\\|_a => |s|_a
            f\\|_{x=0} => f|_{x=0}
            """)
    void anEscapedBarInACellIsSingleUnlessItShowsANorm(String written, String meant) {
        assertThat(formulas("| x |\n|---|\n| $" + written + "$ |")).containsExactly(meant);
    }

    @ParameterizedTest
    @ValueSource(strings = {"[x = y + 1]", "[\\emph{x} > 1]", "[\\texttt{a=b}]", "[\\href{http://a.example/?b=c}{d}]"})
    void bracketsInTheTextOfATexStatementStayText(String tex) {
        assertThat(formulas(TexStatement.convert(tex, name -> Optional.empty()).markdown()))
                .isEmpty();
    }

    @Test
    void outsideATableAnEscapedBarIsDouble() {
        assertThat(formulas("$\\|v\\|$")).containsExactly("\\|v\\|");
    }
}
