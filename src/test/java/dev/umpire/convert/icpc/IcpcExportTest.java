package dev.umpire.convert.icpc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.umpire.convert.CannotConvert;
import dev.umpire.judge.Bytes;
import dev.umpire.judge.CaseMaker;
import dev.umpire.judge.Outcome;
import dev.umpire.judge.OutputJudge;
import dev.umpire.judge.PackageCopy;
import dev.umpire.judge.PackagePrograms;
import dev.umpire.judge.ProblemFault;
import dev.umpire.judge.ProgramJudge;
import dev.umpire.judge.Verdict;
import dev.umpire.judge.cases.Samples;
import dev.umpire.problemformat.Findings;
import dev.umpire.problemformat.Part;
import dev.umpire.problemformat.ProblemPackage;
import dev.umpire.problemformat.statement.PublicFile;
import dev.umpire.problemformat.testdata.TestCase;
import dev.umpire.problemformat.testdata.TestData;
import dev.umpire.problemformat.tex.TexStatement;
import dev.umpire.testing.Requirements;
import dev.umpire.testing.Sandboxes;
import dev.umpire.testing.SmallPackage;
import dev.umpire.verify.SolutionTable;
import dev.umpire.verify.Verifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** An export has no umpire.yaml, so Umpire judges it as any other judge would. */
class IcpcExportTest {
    private static final Duration LIMIT = Duration.ofSeconds(20);

    @TempDir
    Path folder;

    private SmallPackage problem;

    @BeforeEach
    void writeAPackage() {
        Requirements.program("python3");
        problem = new SmallPackage(folder);
    }

    private Path newFolder() throws Exception {
        return Files.createTempDirectory(folder, "work");
    }

    private PackagePrograms read(Path root) throws Exception {
        Findings findings = new Findings();
        ProblemPackage read = PackageCopy.read(root, findings);
        assertThat(findings.all()).isEmpty();
        return PackagePrograms.of(read, newFolder(), Sandboxes.unconfined());
    }

    private Path exported(boolean isLegacy) throws Exception {
        return exported(new IcpcExport.Form(isLegacy, false));
    }

    private Path exported(IcpcExport.Form form) throws Exception {
        PackagePrograms programs = Samples.addTo(read(problem.folder()), newFolder());
        Path made = new IcpcExport(programs, "slug", LIMIT, form, new Findings()).write(newFolder());
        assertThat(made.resolve("umpire.yaml")).doesNotExist();
        return made;
    }

    private static TestCase firstSecret(PackagePrograms programs) {
        return programs.problem().data().casesIn(TestData.SECRET).get(0);
    }

    private Outcome judged(PackagePrograms programs, String output) throws Exception {
        return OutputJudge.judge(programs, firstSecret(programs), Bytes.of(output), newFolder());
    }

    @ParameterizedTest
    @CsvSource({"false,wrong_answer", "true,partially_accepted"})
    void aDescribedProblemBecomesAPlainOneWithTheSameScores(boolean isLegacy, String folderOfWrong) throws Exception {
        problem.remove("problem.yaml", "statement", "data", "generators", "submissions")
                .file(
                        "statement.md",
                        "# Both & more\n\nPrint $a$ and $b$. ![A pair](pair.png)\n\n## Output\n\nOne line.\n")
                .file("pair.png", "picture")
                .script("solve", "cat")
                .script("cut", "read a b; echo $((a % 10)) $b")
                .file("umpire.yaml", """
                        reference: solve
                        input: a b
                        where: ["1 <= a, b <= 99"]
                        parts:
                          - {name: small, points: 30, where: [a <= 9]}
                          - {name: large, points: 70}
                        drills: {count: 2}
                        tags: [small talk]
                        hints: {cut: You keep one digit.}
                        """);
        Verifier.Verification checked = new Verifier(Sandboxes.unconfined(), 2, (step, done, total) -> {})
                .verify(exported(isLegacy), newFolder());
        ProblemPackage plain = checked.problem().orElseThrow();

        assertThat(checked.report().findings())
                .allMatch(finding -> finding.level().label().equals("info"));
        assertThat(checked.report().timeLimit()).isEqualTo(LIMIT);
        assertThat(plain.parts())
                .extracting(Part::name, part -> part.points().intValue())
                .containsExactly(tuple("large", 70), tuple("small", 30));
        assertThat(checked.report().table().rows())
                .extracting(SolutionTable.Row::solution, SolutionTable.Row::score)
                .containsExactly(
                        tuple("submissions/accepted/solve", 100.0),
                        tuple("submissions/" + folderOfWrong + "/cut", 30.0));
        assertThat(plain.presentation().title()).isEqualTo("Both & more");
        assertThat(plain.presentation().statement())
                .containsSubsequence("Print $a$ and $b$.", "## Input", "99", "## Output");
        assertThat(plain.presentation().files()).map(PublicFile::name).containsExactly("pair.png");
        assertThat(plain.presentation().samples()).isNotEmpty();
        assertThat(plain.classification().tags()).containsExactly(isLegacy ? "small-talk" : "small talk");

        CaseMaker maker = new CaseMaker(read(plain.root()), newFolder());
        TestCase small = plain.data().casesIn("secret/small").get(0);
        TestCase large = plain.data().casesIn("secret/large").get(0);
        Files.writeString(small.input(), "10 1\n");
        Files.writeString(large.input(), "10 1\n");
        assertThat(maker.objectionTo(small).orElseThrow()).contains("At line 1, this breaks the rule a <= 9.");
        assertThat(maker.objectionTo(large)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            lines in any order, case sensitive | b 2//a 1 | B 2/a 1
            tokens in any order                | 2 1 A b  | 2 1 a a
            tokens in any order within lines   | 1 a/2 b  | b 2/a 1
            tolerance 0.1                      | a 1 b 2.1 | a 1 b 3
            check.py                           | a        | b
            """)
    void theCheckerGoesAlong(String checker, String right, String wrong) throws Exception {
        problem.answer("a 1\\nb 2\\n").checker(checker);
        if (checker.equals("check.py")) {
            problem.file(checker, "import umpire\numpire.run(lambda *texts: umpire.agree(umpire.Text.word))");
        }
        PackagePrograms plain = read(exported(false));

        assertThat(plain.problem().validators().output())
                .allMatch(path -> plain.librariesOf(path).isEmpty());
        assertThat(judged(plain, right.replace('/', '\n')).verdict()).isEqualTo(Verdict.AC);
        assertThat(judged(plain, wrong.replace('/', '\n')).verdict()).isEqualTo(Verdict.WA);
    }

    @ParameterizedTest
    @CsvSource({"false,rejected", "true,wrong_answer"})
    void onRequestAllPartsMustBePassed(boolean isLegacy, String folderOfPartial) throws Exception {
        problem.problemYaml("type: scoring")
                .parts(
                        "{name: one, points: 1, generator: 'generators/make {seed}'}",
                        "{name: two, points: 2, generator: 'generators/make {seed}'}")
                .secret("1", "7")
                .secret("2", "8")
                .script("submissions/partially_accepted/seven", "echo 7");
        ProblemPackage plain =
                read(exported(new IcpcExport.Form(isLegacy, true))).problem();

        assertThat(plain.type().scoring()).isFalse();
        assertThat(plain.data().casesIn(TestData.SECRET))
                .map(TestCase::name)
                .containsExactly("secret/one/1", "secret/one/2");
        assertThat(plain.solution("submissions/" + folderOfPartial + "/seven")).isPresent();
    }

    @Test
    void aTestlibCheckerGetsTheFormatsExitCodesAndScores() throws Exception {
        problem.problemYaml("type: scoring").file("check.py", """
                        import sys  # It stands in for a checker that calls quitp().
                        code, message = open(sys.argv[2]).read().split(' ', 1)
                        print(message, file=sys.stderr)
                        sys.exit(int(code))""").checker("testlib check.py out of 50");
        PackagePrograms plain = read(exported(false));

        assertThat(judged(plain, "0 ok").share()).isEqualTo(1);
        assertThat(judged(plain, "7 points 12.5 fine").share()).isEqualTo(0.25);
        assertThat(judged(plain, "1 partially correct (1) poor").share()).isEqualTo(0.01);
        assertThat(judged(plain, "7 points 0.0").verdict()).isEqualTo(Verdict.WA);
        assertThat(judged(plain, "2 wrong output format of 7").staffMessage()).isEqualTo("wrong output format of 7");
        for (String fault : new String[] {"3 FAIL", "7 points 51", "crash"}) {
            assertThatThrownBy(() -> judged(plain, fault)).isInstanceOf(ProblemFault.class);
        }
        assertThatThrownBy(() -> exported(true))
                .isInstanceOf(CannotConvert.class)
                .hasMessageContaining("but the format 2025-09 has");
    }

    @Test
    void anInteractorAndItsCheckerBecomeOneValidator() throws Exception {
        problem.remove("generators", "data/sample")
                .secret("1", "5")
                .file("umpire.yaml", "interactor: testlib talk\nchecker: testlib check")
                .script("talk", "cat \"$1\"; read reply; echo $reply >\"$2\"")
                .script("check", "cmp \"$2\" \"$3\" >&2")
                .reference("read n; echo $n")
                .script("submissions/wrong_answer/six", "echo 6");
        PackagePrograms plain = read(exported(true));

        assertThat(plain.problem().type().interactive()).isTrue();
        assertThat(plain.problem().solutions())
                .hasSize(2)
                .allSatisfy(solution -> assertThat(ProgramJudge.judge(
                                        plain,
                                        plain.runner(),
                                        plain.buildSolution(solution.path()),
                                        firstSecret(plain),
                                        LIMIT,
                                        newFolder())
                                .verdict())
                        .isEqualTo(solution.isAccepted() ? Verdict.AC : Verdict.WA));
    }

    @Test
    void markdownSurvivesItsWayThroughTex() {
        String markdown = """
                Take **5%** of `a_b{}` & _more_, as $x_1 < y$ shows. See [this](https://example.org/a).

                ## Input

                - one
                - two

                ```
                a \\ b
                ```
                """;
        TexStatement back = TexStatement.convert(
                MarkdownTex.of(markdown + "\n| a | b |\n|---|---|\n| $c$ | d[^1] |\n\n[^1]: Note[^1]", name -> name),
                name -> Optional.empty());

        assertThat(back.unsupported()).isEmpty();
        assertThat(back.markdown().replace("\\&", "&")).startsWith(markdown).contains("| $c$ | d", "Note");
    }
}
