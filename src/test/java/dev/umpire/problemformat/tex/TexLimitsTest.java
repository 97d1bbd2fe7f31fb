package dev.umpire.problemformat.tex;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TexLimitsTest {
    private static final int MEBIBYTE = 1 << 20;

    private static TexStatement convert(String tex) {
        TexStatement statement = TexStatement.convert(tex, name -> Optional.of(tex));
        assertThat(statement.markdown().length()).isLessThan(4 * MEBIBYTE);
        return statement;
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"{", "}", "${", "\\begin{quote}", "\\def\\a{", "\\input{self}", "\\iffalse", "\\begin{verbatim}"
            })
    void aMebibyteOfOneMistakeIsReported(String piece) {
        assertThat(convert(piece.repeat(MEBIBYTE / piece.length())).unsupported())
                .isNotEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"\\emph{", "\\footnote{", "\\href{a}{", "\\illustration{}{}{", "\\'{", "\\section{"})
    void deepNestingKeepsTheTextInside(String opening) {
        TexStatement statement = convert(opening.repeat(10_000) + "the core" + "}".repeat(10_000));
        assertThat(statement.unsupported()).contains("nesting deeper than 40");
        assertThat(statement.markdown()).contains("core");
    }

    @Test
    void aMacroThatMultipliesItsArgumentRunsOutOfBudget() {
        assertThat(convert("\\def\\a#1{\\a{#1#1#1#1}}\\a{x} end").unsupported()).containsExactly("\\a");
    }

    @Test
    void aFileThatIncludesItselfStops() {
        assertThat(convert("a\\input{self}\\input{self}").unsupported()).containsExactly("\\input{self}");
    }

    @Test
    void aTableHasAGreatestWidth() {
        assertThat(convert("\\begin{tabular}{*{99}{*{99}{c}}}" + "a&".repeat(1000) + "\\end{tabular}")
                        .unsupported())
                .containsExactly("tabular");
    }

    @Test
    void theReportHasAGreatestLength() {
        StringBuilder tex = new StringBuilder();
        for (int i = 0; i < 1000; i++) {
            tex.append("\\ref{").append(i).append("x".repeat(200)).append('}');
        }
        assertThat(convert(tex.toString()).unsupported()).hasSize(100).allMatch(entry -> entry.length() < 100);
    }
}
