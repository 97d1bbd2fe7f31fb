package dev.umpire.convert.polygon;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.umpire.convert.CannotConvert;
import dev.umpire.problemformat.Finding;
import dev.umpire.problemformat.Findings;
import dev.umpire.problemformat.Part;
import dev.umpire.problemformat.ProblemPackage;
import dev.umpire.problemformat.statement.PublicFile;
import dev.umpire.problemformat.statement.Sample;
import dev.umpire.testing.Sandboxes;
import dev.umpire.verify.SolutionTable;
import dev.umpire.verify.Verifier;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The problem is to square a number. Its export is a standard one, which lacks generated inputs and all answers. */
class PolygonImportTest {
    private static final String XML = """
            <?xml version="1.0" encoding="utf-8" standalone="no"?>
            <problem revision="3" short-name="square">
              <names><name language="english" value="Square: it"/><name language="russian" value="Квадрат"/></names>
              <statements>
                <statement charset="UTF-8" language="english" path="statements/english/problem.tex" type="application/x-tex"/>
                <statement charset="windows-1251" language="russian" path="statements/russian/problem.tex" type="application/x-tex"/>
              </statements>
              <judging input-file="" output-file=""><testset name="tests">
                <time-limit>7500</time-limit><memory-limit>268435456</memory-limit>
                <input-path-pattern>tests/%02d</input-path-pattern><answer-path-pattern>tests/%02d.a</answer-path-pattern>
                <tests>
                  <test method="manual" sample="true" group="0" points="0.0"/>
                  <test method="generated" cmd="gen 2" group="small" points="30.0"/>
                  <test method="generated" cmd="many" from-file="3" group="large" points="20.0"/>
                  <test method="generated" cmd="many" from-file="4" group="large" points="50.0"/>
                </tests>
                <groups>
                  <group name="small" points-policy="complete-group"><dependencies><dependency group="0"/></dependencies></group>
                  <group name="large" points-policy="each-test"><dependencies><dependency group="small"/></dependencies></group>
                </groups>
              </testset></judging>
              <files>
                <resources><file path="files/limits.py"/></resources>
                <executables>
                  <executable><source path="files/gen.py" type="python.3"/></executable>
                  <executable><source path="files/many.py" type="python.3"/></executable>
                </executables>
              </files>
              <assets>
                <checker type="testlib"><source path="files/check.py" type="python.3"/></checker>
                <validators><validator><source path="files/val.py" type="python.3"/>
                  <testset><input-path-pattern>files/tests/%02d</input-path-pattern><tests><test verdict="invalid"/></tests></testset>
                </validator></validators>
                <solutions>
                  <solution tag="main"><source path="solutions/right.py" type="python.3"/></solution>
                  <solution tag="wrong-answer"><source path="solutions/capped.py" type="python.3"/></solution>
                  <solution tag="time-limit-exceeded-or-accepted"><source path="solutions/skips.py" type="python.3"/></solution>
                  <solution tag="accepted"><source path="solutions/old.py" type="python.2"/></solution>
                </solutions>
              </assets>
              <tags><tag value="math"/><tag value="brute force"/></tags>
            </problem>
            """;

    @TempDir
    Path folder;

    private final Findings findings = new Findings();

    @BeforeEach
    void writeTheExport() throws IOException {
        file("problem.xml", XML);
        file("tests/01", "3\r\n");
        file("files/tests/01", "1000\n");
        file("files/gen.py", "import sys; print(sys.argv[1])");
        file("files/many.py", "for test in 3, 4: open(str(test), 'w').write('%d0\\n' % test)");
        file("files/limits.py", "MOST = {'small': 5}");
        file("files/val.py", "import sys, limits; assert int(input()) <= limits.MOST.get(sys.argv[-1], 99)");
        file("files/check.py", "import sys; sys.exit(open(sys.argv[2]).read() != open(sys.argv[3]).read())");
        file("solutions/right.py", "print(int(input()) ** 2)");
        file("solutions/capped.py", "print(min(1000, int(input()) ** 2))");
        file("solutions/skips.py", "n = int(input()); print(sum(n for _ in range(n)))");
        file("solutions/old.py", "print input() ** 2");
        String english = "statement-sections/english/";
        file(
                english + "legend.tex",
                "Print <<\\t{x << 1}>> or $a << b$, \\bf{now}.\r\n\r\n\\includegraphics[width=2cm]{shown.png}");
        file(english + "input.tex", "One number.");
        file(english + "notes.tex", "Nine is a square.");
        file(english + "tutorial.tex", "Multiply. \\includegraphics{secret}");
        file(english + "shown.png", "picture");
        file(english + "secret.png", "picture");
        file(english + "example.01", "3\n");
        file(english + "example.01.a", "nine\n");
        FileUtils.write(
                folder.resolve("export/statements/russian/problem.tex").toFile(), """
                \\begin{problem}{Квадрат}{ввод}{вывод}{1 \\t{с}}{256 МБ}
                Возведите.
                \\InputFile
                Число.
                \\Examples
                \\begin{example}\\exmp{3}{9}\\end{example}
                \\end{problem}""", Charset.forName("windows-1251"));
    }

    private void file(String path, String text) throws IOException {
        FileUtils.write(folder.resolve("export").resolve(path).toFile(), text, UTF_8);
    }

    private Path imported() throws Exception {
        return PolygonImport.open(folder.resolve("export"), folder.resolve("import"), findings)
                .convert(Sandboxes.require("python3"));
    }

    private Verifier.Verification checked(Path made) throws Exception {
        Verifier.Verification checked = new Verifier(Sandboxes.require("python3"), 2, (step, done, total) -> {})
                .verify(made, Files.createDirectory(folder.resolve("check")));
        assertThat(checked.report().findings()).allMatch(finding -> finding.level() == Finding.Level.INFO);
        return checked;
    }

    @Test
    void aStandardExportBecomesAPackageThatPassesItsCheck() throws Exception {
        Path made = imported();
        Verifier.Verification checked = checked(made);
        ProblemPackage problem = checked.problem().orElseThrow();

        assertThat(findings.all()).map(Finding::path).containsExactly("solutions/old.py");
        assertThat(problem.parts())
                .extracting(Part::name, part -> part.points().intValueExact())
                .containsExactly(tuple("2-small", 30), tuple("3-large-worth-20", 20), tuple("4-large-worth-50", 50));
        assertThat(made.resolve("data/secret/4-large-worth-50/04.ans")).hasContent("1600");
        assertThat(problem.data()
                        .root()
                        .group("secret/3-large-worth-20")
                        .orElseThrow()
                        .grading()
                        .requirePass())
                .containsExactly("secret/2-small");
        assertThat(problem.data().invalidInputs()).hasSize(1);
        assertThat(checked.report().table().rows())
                .extracting(SolutionTable.Row::solution, SolutionTable.Row::score)
                .containsExactlyInAnyOrder(
                        tuple("submissions/accepted/right.py", 100.0),
                        tuple("submissions/accepted_or_too_slow/skips.py", 100.0),
                        tuple("submissions/wrong_answer/capped.py", 50.0));
        assertThat(problem.limits().timing().given()).isEqualTo(Duration.ofMillis(7500));
        assertThat(problem.limits().memoryBytes()).isEqualTo(268435456);
        assertThat(problem.classification().tags()).containsExactly("math", "brute force");
        assertThat(problem.presentation().title()).isEqualTo("Square: it");
        assertThat(problem.presentation().samples()).containsExactly(new Sample("3\n", "nine\n", null));
        assertThat(problem.presentation().statement())
                .containsSubsequence(
                        "Print «`x << 1`» or $a << b$, **now**.", "## Input", "{{remainingsamples}}", "## Notes");
        assertThat(problem.presentation().files()).map(PublicFile::name).containsExactly("en/shown.png");
        assertThat(made.resolve("statement/en/secret.png")).doesNotExist();
        assertThat(problem.editorial().text()).startsWith("Multiply.");
        assertThat(problem.editorial().files()).map(PublicFile::name).containsExactly("en/secret");
        assertThat(made.resolve("statement/problem.ru.tex"))
                .content(UTF_8)
                .isEqualToIgnoringWhitespace("\\problemname{} Возведите. \\section*{Input} Число.");
    }

    @Test
    void anInteractiveProblemsAnswersAreWhatItsInteractorWritesDown() throws Exception {
        file("files/talk.py", """
                import sys
                print(open(sys.argv[1]).read().strip(), flush=True)
                print('got', input(), file=open(sys.argv[2], 'w'))""");
        file(
                "problem.xml",
                XML.replaceAll(" points=\"[\\d.]+\"", "")
                        .replace(
                                "<validators>",
                                "<interactor><source path=\"files/talk.py\"/></interactor><validators>"));
        Path made = imported();
        ProblemPackage problem = checked(made).problem().orElseThrow();

        assertThat(made.resolve("data/secret/03.ans")).hasContent("got 900");
        assertThat(problem.type().interactive()).isTrue();
        assertThat(problem.parts()).map(Part::name).containsExactly("main");
        assertThat(problem.presentation().samples()).containsExactly(new Sample("3\n", "nine\n", null));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            <problem rev           | <!DOCTYPE problem [<!ENTITY x SYSTEM "tests/01">]><problem rev | DOCTYPE
            </names>               | </name>                      | problem.xml cannot be read at line 3
            files/check.py         | ../export/files/check.py     | '../export/files/check.py', which is not in the export
            <time-limit>7500       | <time-limit>soon             | <time-limit> must be a positive whole number
            points="30.0"          | points="-1"                  | '-1' points
            <dependency group="0"  | <dependency group="large"    | depends on itself
            input-file=""          | run-count="2"                | several times
            <input-path-pattern>tests/%02d | <input-path-pattern>%s%n | '%s%n', which is not in the export
            cmd="gen 2"            | cmd="gem 2"                  | needs the generator gem
            cmd="gen 2"            | cmd="gen"                    | For test 02, files/gen.py exited with code 1
            """)
    void aBadExportIsRefusedWithItsCause(String good, String bad, String cause) throws IOException {
        file("problem.xml", XML.replace(good, bad));

        assertThatThrownBy(this::imported).isInstanceOf(CannotConvert.class).hasMessageContaining(cause);
    }

    @ParameterizedTest
    @CsvSource({"contest.xml,a whole contest", "problem.yaml,needs no import", "notes.txt,no Polygon export"})
    void somethingElseIsNamedForWhatItIs(String name, String cause) throws IOException {
        Files.move(
                folder.resolve("export/problem.xml"), folder.resolve("export").resolve(name));

        assertThatThrownBy(this::imported).hasMessageContaining(cause);
    }
}
