package dev.umpire.problemformat;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.problemformat.solution.Expectation;
import dev.umpire.problemformat.statement.PublicFile;
import dev.umpire.problemformat.statement.Sample;
import dev.umpire.problemformat.testdata.CaseArguments;
import dev.umpire.testing.SmallPackage;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Packages as Kattis and DOMjudge have them, with no {@code umpire.yaml}. */
class OtherJudgesTest {
    @TempDir
    Path folder;

    private SmallPackage problem;
    private Findings findings;

    @BeforeEach
    void writeALegacyPackage() {
        problem = new SmallPackage(folder)
                .remove("umpire.yaml", "statement", "generators")
                .file("problem.yaml", "source: A contest")
                .file(
                        "problem_statement/problem.tex",
                        "\\problemname{Echo}\nPrint $n$, \\emph{please}.\n\\includegraphics{plot}")
                .file("problem_statement/plot.png", "")
                .file("problem_statement/solution.png", "")
                .secret("1", "5");
    }

    private ProblemPackage read() throws IOException {
        findings = new Findings();
        return PackageReader.read(problem.folder(), findings);
    }

    @Test
    void aLegacyPackageIsForProgramsAndShowsItsTexAsMarkdown() throws IOException {
        problem.file("attachments/tool.py", "");
        ProblemPackage read = read();
        assertThat(findings.all()).isEmpty();
        assertThat(read.modes()).containsExactly(Mode.SOURCE);
        assertThat(read.presentation().title()).isEqualTo("Echo");
        assertThat(read.presentation().statement()).contains("Print $n$, _please_.");
        assertThat(read.presentation().files())
                .extracting(PublicFile::path)
                .containsExactly("problem_statement/plot.png", "attachments/tool.py");
        assertThat(read.limits().timing().limitFor(Duration.ofMillis(210))).hasSeconds(2);
    }

    @Test
    void legacyGroupsInheritKeyByKey() throws IOException {
        problem.remove("data/secret")
                .file(
                        "problem.yaml",
                        "type: scoring\nvalidator_flags: case_sensitive\ngrading: {show_test_data_groups: yes}")
                .file(
                        "data/testdata.yaml",
                        "on_reject: continue\ngrader_flags: ignore_sample\ninput_validator_flags: n=1e9")
                .file(
                        "data/secret/a/testdata.yaml",
                        "accept_score: 40\ngrader_flags: min\noutput_validator_flags: float_tolerance 1e-3")
                .file(
                        "data/secret/b/testdata.yaml",
                        "accept_score: 30\ninput_validator_flags: {name: check, flags: big}")
                .secret("a/1", "1")
                .secret("a/2", "2")
                .secret("b/1", "3")
                .secret("b/2", "4");
        ProblemPackage read = read();
        assertThat(findings.all()).isEmpty();
        assertThat(read.parts())
                .extracting(part -> part.name() + " " + part.points())
                .containsExactly("a 40.00", "b 60.00");
        CaseArguments first = read.data().casesIn("secret/a").get(0).arguments();
        assertThat(first.output()).containsExactly("case_sensitive", "float_tolerance", "1e-3");
        assertThat(first.forInputValidator("input_validators/check.py")).containsExactly("n=1e9");
        CaseArguments second = read.data().casesIn("secret/b").get(0).arguments();
        assertThat(second.forInputValidator("input_validators/check.py")).containsExactly("big");
        assertThat(second.forInputValidator("input_validators/other.py")).isEmpty();
    }

    @Test
    void aDraftPackageMayBeInteractiveAndKeepsItsSampleInputsSecret() throws IOException {
        problem.file(
                        "problem.yaml",
                        "problem_format_version: 2023-07-draft\ntype: interactive\nname: {sv: Eko, en: Echo}")
                .script("output_validator/talk", "exit 42")
                .file("data/sample/2.interaction", "<1\n>2\n");
        ProblemPackage read = read();
        assertThat(findings.all()).isEmpty();
        assertThat(read.validators().output()).containsExactly("output_validator/talk");
        assertThat(read.presentation().samples()).containsExactly(new Sample("", "", "<1\n>2\n"));
    }

    @Test
    void domjudgesFilesStandInForProblemYaml() throws IOException {
        problem.remove("problem.yaml", "problem_statement")
                .file("domjudge-problem.ini", "\uFEFFname = 'Old style'\r\ntimelimit=\"2.5\"\r\nspecial_run=''\r\n")
                .file(".timelimit", "2.5\n")
                .file("problem.pdf", "%PDF")
                .file("submissions/mixed/a.c", "// @EXPECTED_RESULTS@: TIMELIMIT, run-error\n");
        ProblemPackage read = read();
        assertThat(findings.all()).isEmpty();
        assertThat(read.presentation().title()).isEqualTo("Old style");
        assertThat(read.presentation().files()).extracting(PublicFile::kind).containsExactly(PublicFile.Kind.PDF);
        assertThat(read.limits().timing().given()).hasMillis(2500);
        assertThat(read.solution("submissions/mixed/a.c").orElseThrow().overall())
                .containsExactlyInAnyOrder(Expectation.Result.TLE, Expectation.Result.RTE);
    }

    @Test
    void submitAnswerMakesEachCaseAPartAndThePointsAddUp() throws IOException {
        problem.problemYaml("type: submit-answer").secret("2", "6").secret("more/3", "7");
        ProblemPackage read = read();
        assertThat(read.modes()).containsExactly(Mode.OUTPUT);
        assertThat(read.parts())
                .extracting(part -> part.name() + " " + part.points())
                .containsExactly("1 33.33", "2 33.34", "more-3 33.33");
    }

    @Test
    void constantsReachStatementsAndGroupFiles() throws IOException {
        problem.problemYaml("constants: {max: {value: 1000, tex: '10^3'}}")
                .file("problem_statement/problem.tex", "$n \\le \\constant{max.tex}$")
                .file("data/secret/test_group.yaml", "input_validator_args: ['{{max}}', '{{other}}']");
        ProblemPackage read = read();
        assertThat(read.presentation().statement()).contains("10^3");
        assertThat(read.data().casesIn("secret").get(0).arguments().input()).containsExactly("1000", "{{other}}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            problem.yaml | licence: cc0 | WARNING | problem.yaml | Did you mean 'license'?
            notes.doc | x | WARNING | notes.doc | no part of the format
            data/gen.sh | x | WARNING | data/gen.sh | ignored
            data/secret/2.ans | x | WARNING | data/secret/2.ans | no .in file
            submissions/runtime_error/a.c | x | WARNING | submissions/runtime_error | Did you mean 'run_time_error'?
            output_validators/check.cc | x | WARNING | output_validators/check.cc | validation: custom
            problem_statement/problem.tex | \\problemname{A}\\sparkle | WARNING | problem_statement/problem.tex | \\sparkle
            problem.yaml | validation: custom | ERROR | output_validators | there is none
            problem.yaml | type: multi-pass | ERROR | problem.yaml | multi-pass, which Umpire does not support
            problem.yaml | {type: scoring, grading: {objective: min}} | ERROR | problem.yaml | ranks higher scores first
            data/secret/testdata.yaml | grading: custom | ERROR | data/secret/testdata.yaml | does not run custom graders
            domjudge-problem.ini | special_compare = float | ERROR | domjudge-problem.ini | installed in DOMjudge
            .timelimit | soon | ERROR | .timelimit | number of seconds
            """)
    void onlyWhatWouldMakeAVerdictWrongIsAnError(
            String file, String text, Finding.Level level, String path, String message) throws IOException {
        problem.file(file, text);
        read();
        assertThat(findings.all()).singleElement().satisfies(finding -> {
            assertThat(finding.level()).isEqualTo(level);
            assertThat(finding.path()).isEqualTo(path);
            assertThat(finding.message()).contains(message);
        });
    }
}
