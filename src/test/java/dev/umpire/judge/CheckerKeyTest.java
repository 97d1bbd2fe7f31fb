package dev.umpire.judge;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.problemformat.Mode;
import dev.umpire.problemformat.Part;
import dev.umpire.testing.Sandboxes;
import dev.umpire.testing.SmallPackage;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CheckerKeyTest {
    @TempDir
    Path folder;

    private SmallPackage problem;

    @BeforeEach
    void writeAPackage() {
        problem = new SmallPackage(folder).remove("generators").secret("1", "a 1\nb 20");
    }

    private JudgedPackage with(String yaml) throws IOException {
        return JudgedPackage.of(problem.file("umpire.yaml", yaml), Sandboxes.unconfined(), folder);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            lines in any order                           | B 20/a 1/   | 1 a/b 20
            Lines_in_any_order, case-sensitive           | b 20/a 1/   | B 20/a 1
            [tokens in any order]                        | 20 1 b a    | 20 1 b b
            tokens in any order within lines             | 1 a/20 b    | b 20/a 1
            tolerance 1e-1                               | a 1.1 b 22  | a 1.2 b 20
            absolute tolerance 1                         | a 2 b 21    | a 1 b 22
            [absolute tolerance 1, relative tolerance .1] | a 2 b 22   | a 1 b 23
            exact                                        | a 1/b 20/   | a 1/b 20
            """)
    void aNameNeedsNoProgram(String name, String right, String wrong) throws Exception {
        JudgedPackage named = with("checker: " + name);

        assertThat(named.findings()).isEmpty();
        assertThat(named.programs().problem().validators().output()).isEmpty();
        assertThat(named.output(right.replace('/', '\n')).verdict()).isEqualTo(Verdict.AC);
        assertThat(named.output(wrong.replace('/', '\n')).verdict()).isEqualTo(Verdict.WA);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            checker: line in any order                   | Did you mean 'lines in any order'?
            checker: tolerance                           | needs a number of 0 or more
            checker: tolerance -1                        | needs a number of 0 or more
            checker: lines in any order, tolerance 1e-6  | For that, write a checker.
            checker: {name: exact}                       | 'checker' must be text.
            checker: check.py                            | names check.py, which is not in the package
            checker: ../problem.yaml                     | which is not in the package
            checker: submissions/accepted/solve out of 5 | is for the points of a testlib checker
            {checker: exact, interactor: submissions/accepted/solve} | let the interactor decide
            """)
    void aMistakeSaysWhatToWrite(String yaml, String advice) throws IOException {
        assertThat(with(yaml).findings())
                .singleElement()
                .asString()
                .startsWith("umpire.yaml: ")
                .contains(advice);
    }

    @Test
    void aProgramMayLieAnywhereAndThePartsStayThoseOfTheData() throws Exception {
        problem.script("mine", "grep -q yes && exit 42; exit 43");
        JudgedPackage checked = with("checker: ./mine/");

        assertThat(checked.findings()).isEmpty();
        assertThat(checked.programs().problem().modes()).containsExactly(Mode.SOURCE);
        assertThat(checked.programs().problem().parts()).map(Part::name).containsExactly("main");
        assertThat(checked.output("yes").verdict()).isEqualTo(Verdict.AC);
        assertThat(checked.output("no").verdict()).isEqualTo(Verdict.WA);
    }

    @Test
    void aValidatorThatWouldBePassedOverIsAnError() throws IOException {
        problem.outputValidator("exit 42");

        assertThat(with("checker: exact").findings())
                .singleElement()
                .asString()
                .startsWith("output_validator: This is not used");
    }
}
