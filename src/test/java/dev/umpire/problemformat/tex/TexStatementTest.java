package dev.umpire.problemformat.tex;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class TexStatementTest {
    private static final Map<String, String> FILES =
            Map.of("limits", "\\def\\n{7}", "story.tex", "Once \\input{limits}upon", "grid.txt", "#.\r\n.#\r\n");

    private static TexStatement convert(String tex) {
        return TexStatement.convert(tex, name -> Optional.ofNullable(FILES.get(name)));
    }

    private static void assertConverts(String tex, String markdown, String... unsupported) {
        TexStatement statement = convert(tex);
        assertThat(statement.markdown()).isEqualTo(markdown + "\n");
        assertThat(statement.unsupported()).containsExactly(unsupported);
    }

    static List<Path> examples() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("src/test/resources/tex"))) {
            return files.filter(file -> file.toString().endsWith(".tex"))
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("examples")
    void anExampleBecomesTheMarkdownBesideIt(Path example) throws IOException {
        TexStatement statement = convert(Files.readString(example));
        assertThat(statement.markdown())
                .isEqualToNormalizingNewlines(
                        Files.readString(Path.of(example.toString().replaceFirst("tex$", "md"))));
        assertThat(statement.unsupported()).isEmpty();
    }

    @Nested
    class Title {
        @Test
        void isPlainTextAndLeftOutOfTheBody() {
            assertThat(convert("\\problemname{\\emph{Tv\\aa}~\\& $2^n$} Text"))
                    .isEqualTo(new TexStatement("Två & 2^n", "Text\n", List.of()));
        }

        @Test
        void comesFromThePlainCommentIfThereIsOne() {
            assertThat(convert("\\problemname{$\\sqrt2$}\r\n%% plainproblemname: Root two \r\n")
                            .title())
                    .isEqualTo("Root two");
        }

        @Test
        void mayStandInThePreamble() {
            assertThat(convert("\\problemname{Early}\\begin{document}Text\\end{document}")
                            .title())
                    .isEqualTo("Early");
        }

        @Test
        void isNullIfMissingOrEmpty() {
            assertThat(convert("Text").title()).isNull();
            assertThat(convert("\\problemname{}").title()).isNull();
        }
    }

    @Nested
    class Text {
        @Test
        void onlyABlankLineEndsAParagraph() {
            assertConverts("a\r\n  b\r\n \r\nc", "a b\n\nc");
            assertConverts("a% one\n  b\n% two\nc % three\n\nd", "ab c\n\nd");
        }

        @Test
        void quotesDashesAndSpacesAreTypeset() {
            assertConverts("``a'' `b' 1--2---3~4\\,5", "“a” ‘b’ 1–2—3\u00A04\u202F5");
        }

        @Test
        void accentsJoinTheirLetters() {
            assertConverts("\\\"o \\'{e} \\c c \\v{S} \\'\\i{} \\ss{} \\^{}", "ö é ç Š í ß ^");
        }

        @Test
        void markdownSyntaxIsEscaped() {
            assertConverts("* \\_ [a](b) <i> \\&amp; \\$5 \\#", "\\* \\_ \\[a\\](b) \\<i> \\&amp; \\$5 \\#");
            assertConverts("1. a\\\\ 2) b\\\\ - c\\\\ ==", "1\\. a\\\n2\\) b\\\n\\- c\\\n\\==");
            assertConverts("Look!\\href{a}{b}", "Look\\![b](a)");
        }

        @Test
        void emphasisHugsItsText() {
            assertConverts("a\\emph{ b }c {\\bf d {\\it e}} f", "a _b_ c **d _e_** f");
            assertConverts("\\textbf{H}ello", "**H**&#101;llo");
        }

        @Test
        void aDeclarationLastsToTheEndOfItsGroup() {
            assertConverts("{\\bf a\n\nb} c", "**a**\n\n**b** c");
        }
    }

    @Nested
    class Macros {
        @Test
        void expandInTextAndInFormulas() {
            assertConverts(
                    "\\newcommand{\\pair}[2][0]{(#1, #2)}\\def\\op{\\le}\\pair{a} $\\pair[1]{b}\\op n$",
                    "(0, a) $(1, b)\\le n$");
            assertConverts("\\DeclareMathOperator{\\lcm}{lcm}$\\lcm(a)$", "$\\operatorname{lcm}(a)$");
        }

        @Test
        void provideCommandKeepsAnEarlierDefinition() {
            assertConverts("\\def\\a{1}\\providecommand{\\a}{2}\\providecommand{\\b}{3}\\a\\b", "13");
        }

        @Test
        void letCopiesTheMeaningAtThatTime() {
            assertConverts("\\def\\a{1}\\let\\b=\\a\\def\\a{2}\\a\\b", "21");
        }

        @Test
        void anEnvironmentCanBeDefined() {
            assertConverts(
                    "\\newenvironment{note}[1]{\\bf #1: }{!}\\begin{note}{Hint}sort\\end{note} it",
                    "**Hint: sort!** it");
        }

        @Test
        void conditionalsTakeTheBranchForTheWeb() {
            assertConverts("\\ifplastex a\\else b\\fi\\iffalse c\\ifx d\\else e\\fi\\else f\\fi", "af");
        }

        @Test
        void includedFilesAreReadInPlace() {
            assertConverts("\\input story.tex \\n", "Once upon 7");
            assertConverts("\\verbatiminput{grid.txt}", "```\n#.\n.#\n```");
        }
    }

    @Nested
    class Unsupported {
        @Test
        void isListedOnceInOrderAndKeepsItsText() {
            assertConverts(
                    "\\foo{a} \\input{gone}\\begin{box}b\\end{box}\\foo", "a\n\nb", "\\foo", "\\input{gone}", "box");
        }

        @Test
        void aDrawingIsDropped() {
            assertConverts("a\\begin{tikzpicture}\\draw (0,0);\\end{tikzpicture}", "a", "tikzpicture");
        }

        @Test
        void colourIsReportedAndItsNameDropped() {
            assertConverts("\\textcolor{red}{a}", "a", "\\textcolor");
        }

        @Test
        void letteredItemsAreNumbered() {
            assertConverts("\\begin{enumerate}[(a)]\\item b\\end{enumerate}", "1. b", "enumerate[(a)]");
        }

        @Test
        void anUnknownLabelShowsQuestionMarks() {
            assertConverts("\\ref{a}", "??", "\\ref{a}");
        }

        @Test
        void anUnpairedDelimiterLosesNoText() {
            assertConverts("a} \\textbf{b \\end{c}", "a b", "}", "{", "\\end{c}");
            assertConverts("$5\n\n$x$", "\\$5\n\n$x$", "$");
        }

        @Test
        void aRunawayMacroLeavesOthersWorking() {
            assertConverts("\\def\\a{\\a\\a}\\def\\b{ok}\\a\\b", "ok", "\\a");
        }
    }
}
