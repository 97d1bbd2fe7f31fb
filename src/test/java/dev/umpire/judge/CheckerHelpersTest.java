package dev.umpire.judge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.umpire.testing.Sandboxes;
import dev.umpire.testing.SmallPackage;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Both helpers must give the same verdicts and messages. */
class CheckerHelpersTest {
    private static final String EVERY_READ_IN_PYTHON = """
            from umpire import agree, maximize, run
            def check(input, answer, output):
                for test in input.tests():
                    maximize(lambda text: text.real(0, 10) if text.word("YES", "NO") == "YES" else None, 1e-3)
                    agree(lambda text: (sorted(text.integers(text.integer())), text.at_line_end(), text.line()))
            run(check)
            """;

    private static final String EVERY_READ_IN_JAVA = """
            import java.util.*;
            import umpire.*;
            class Checker {
                public static void main(String[] arguments) {
                    Judge.run(arguments, (input, answer, output) -> {
                        for (int test : input.tests()) {
                            Judge.maximize(text -> text.nextWord("YES", "NO").equals("YES") ? text.nextDouble(0, 10) : null, 1e-3);
                            Judge.agree(text -> List.of(
                                Arrays.stream(text.nextLongs(text.nextInt())).sorted().boxed().toList(), text.atLineEnd(), text.nextLine()));
                        }
                    });
                }
            }
            """;

    @TempDir
    Path folder;

    private JudgedPackage checkedBy(String name, String source, String input, String answer) throws Exception {
        SmallPackage problem = new SmallPackage(folder)
                .remove("generators")
                .file("umpire.yaml", "checker: " + name)
                .file(name, source)
                .file("data/secret/1.in", input)
                .file("data/secret/1.ans", answer);
        JudgedPackage checked = JudgedPackage.of(problem, Sandboxes.require("python3", "java"), folder);
        assertThat(checked.findings()).isEmpty();
        return checked;
    }

    private static void assertWrong(JudgedPackage checked, String output, String message) throws Exception {
        Outcome outcome = checked.output(output);
        assertThat(outcome.verdict()).as(output).isEqualTo(Verdict.WA);
        assertThat(outcome.message()).isEqualTo("The output is wrong" + message);
    }

    @Test
    void aCheckThatIsNeverRunIsToldHowToRunIt() throws Exception {
        JudgedPackage idle =
                checkedBy("check.py", "import umpire\ndef check(input, answer, output): pass", "1\n", "1\n");

        assertThatThrownBy(() -> idle.output("1")).hasMessageContaining("Pass your check to umpire.run");
    }

    @ParameterizedTest
    @CsvSource({"python,check.py", "java,Check.java"})
    void theManualsCheckerTakesAnyShortestPath(String language, String name) throws Exception {
        String source = StringUtils.substringBetween(
                Files.readString(Path.of("docs/setting/checkers.md")), "```" + language + "\n", "```");
        JudgedPackage paths = checkedBy(name, source, "4 5\n1 2 30\n2 4 47\n1 3 37\n3 4 40\n1 4 90\n", "3\n1 2 4\n");

        assertThat(paths.output("3 1\r\n3 4")).isEqualTo(Outcome.ACCEPTED);
        assertWrong(paths, "2\n1 4\n", " at line 2. A better result is possible.");
        assertThat(paths.output("2 1 4").staffMessage()).endsWith("The answer gives 77, and the output 90.");
        assertWrong(paths, "4\n1 2 3 4\n", " at line 2. The path takes a road that is not there.");
        assertWrong(paths, "3\n1 99999999999999999999999 4", " at line 2, token 2. This number is out of range.");
        assertWrong(paths, "\n\n3\n1 2_0 \0é", " at line 4, token 2. This should be an integer.");
        assertWrong(paths, "3\n1 2", ". It ends too early: an integer should follow.");
        assertWrong(paths, "3\n1 2 4 5", " at line 2, token 4. It should have ended before this.");

        Files.writeString(paths.secret().answer(), "2\n1 4\n");
        assertThatThrownBy(() -> paths.output("3 1 2 4"))
                .isInstanceOf(ProblemFault.class)
                .hasMessageContaining("The output is better than the answer. The answer gives 90, and the output 77.");
        Files.writeString(paths.secret().answer(), "2\n1 x\n");
        assertThatThrownBy(() -> paths.output("junk"))
                .isInstanceOf(ProblemFault.class)
                .hasMessageContaining("The answer is wrong at line 2, token 2. This should be an integer. Found 'x'.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"check.py", "Checker.java"})
    void everyReadSurvivesJunk(String name) throws Exception {
        String first = "NO\n0\nx\n";
        JudgedPackage checked = checkedBy(
                name,
                name.endsWith(".py") ? EVERY_READ_IN_PYTHON : EVERY_READ_IN_JAVA,
                "2\n",
                first + "YES 5\n2 -9223372036854775808 7\nto be\n");

        assertThat(checked.output(first + "yes 5.004 2 +7" + " ".repeat(70_000) + "-9223372036854775808 \n\n to\tbe"))
                .isEqualTo(Outcome.ACCEPTED);
        assertWrong(checked, first + "NO", " at test 2, line 4. A better result is possible.");
        assertWrong(checked, first + "YES 4.99", " at test 2, line 4. A better result is possible.");
        assertWrong(checked, "maybe", " at test 1, line 1, token 1. This is none of the words that may stand here.");
        assertWrong(checked, "YES NaN", " at test 1, line 1, token 2. This should be a number in decimal notation.");
        assertWrong(checked, "YES 1e999", " at test 1, line 1, token 2. This should be a number in decimal notation.");
        assertWrong(checked, "NO -1", " at test 1, line 1. A count is negative.");
        assertWrong(checked, "NO 2147483647 1", " at test 1. It ends too early: an integer should follow.");
        assertWrong(checked, "NO 0 x", " at test 1, line 1. This is not the right result.");
        assertThatThrownBy(() -> checked.output("YES 0")).hasMessageContaining("better than the answer in test 1");
    }
}
