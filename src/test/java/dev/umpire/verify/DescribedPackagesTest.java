package dev.umpire.verify;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.umpire.judge.CaseMaker;
import dev.umpire.judge.PackageCopy;
import dev.umpire.judge.PackagePrograms;
import dev.umpire.problemformat.Finding;
import dev.umpire.problemformat.Findings;
import dev.umpire.problemformat.ProblemPackage;
import dev.umpire.problemformat.statement.Sample;
import dev.umpire.problemformat.testdata.TestCase;
import dev.umpire.testing.Requirements;
import dev.umpire.testing.Sandboxes;
import dev.umpire.testing.SmallPackage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Checks problems of three files, as their authors write them. */
class DescribedPackagesTest {
    private static final String LISTS = """
            input: |
              T
              repeat T:
                n k  -- the length, and the sum that is sought
                a[n]
            where:
              - 1 <= T <= 10
              - 2 <= n <= 40
              - 1 <= a <= 10^9
              - 2 <= k <= 2 * 10^9
            """;
    private static final String SUMS =
            "exec awk 'NR > 1 && NR % 2 { s = 0; for (i = 1; i <= NF; i++) s += $i; printf \"%.0f\\n\", s }'";

    @TempDir
    Path folder;

    private SmallPackage problem;
    private ProblemPackage read;

    @BeforeEach
    void writeThreeFiles() {
        problem = new SmallPackage(folder)
                .remove("problem.yaml", "statement", "data", "generators", "submissions")
                .file("statement.md", "# Add Them Up\n\nAdd the numbers.\n\n## Output\n\nPrint each sum.\n")
                .script("solve", SUMS)
                .file("umpire.yaml", "reference: solve\n" + LISTS);
    }

    private List<String> complaints() throws Exception {
        Verifier.Verification checked = new Verifier(Sandboxes.unconfined(), 4, (step, done, total) -> {})
                .verify(problem.folder(), Files.createTempDirectory(folder, "check"));
        read = checked.problem().orElseThrow();
        return checked.report().findings().stream()
                .filter(finding -> finding.level() != Finding.Level.INFO)
                .map(finding -> finding.level().label() + " " + finding)
                .toList();
    }

    private TestCase graded(long seed) throws Exception {
        ProblemPackage described = PackageCopy.read(problem.folder(), new Findings());
        PackagePrograms programs = PackagePrograms.of(described, folder.resolve("built"), Sandboxes.unconfined());
        return new CaseMaker(programs, folder).make(described.parts().get(0), seed);
    }

    @Test
    void threeFilesAreAWholeProblem() throws Exception {
        problem.file("umpire.yaml", "reference: solve\n" + LISTS + """
                parts:
                  - {name: small, points: 30, where: [n <= 5]}
                  - {name: large, points: 70}
                """);
        assertThat(complaints()).isEmpty();
        assertThat(read.presentation().title()).isEqualTo("Add Them Up");
        assertThat(read.presentation().statement()).isEqualTo("""
                Add the numbers.

                ## Input

                The first line has $T$, the number of tests. Each test has:

                - A line with the integers $n$ and $k$: the length, and the sum that is sought.
                - A line with $n$ integers $a_1, \\ldots, a_n$.

                | Limits |
                |---|
                | $1 \\le T \\le 10$ |
                | $2 \\le n \\le 40$ |
                | $1 \\le a_i \\le 10^{9}$ |
                | $2 \\le k \\le 2 \\cdot 10^{9}$ |

                | Part | Points | Further limits |
                |---|---|---|
                | `small` | 30 | $n \\le 5$ |
                | `large` | 70 | None |

                ## Output

                Print each sum.
                """);
        assertThat(read.presentation().samples()).singleElement().satisfies(sample -> {
            String firstList = sample.input().lines().toList().get(2);
            assertThat(sample.answer())
                    .startsWith(Stream.of(StringUtils.split(firstList))
                                    .mapToInt(Integer::parseInt)
                                    .sum() + "\n");
        });
    }

    @Test
    void theAuthorsOwnSectionAndSamplesAreKept() throws Exception {
        problem.file("statement.md", "# Sums\n**Input:** lists.\n\n{{limits}}\n")
                .file("data/sample/1.in", "1\n2 5\n1 2")
                .file("data/sample/1.ans", "3\n");
        assertThat(complaints()).isEmpty();
        assertThat(read.presentation().statement())
                .startsWith("**Input:** lists.")
                .contains("| Limits |")
                .doesNotContain("first line");
        assertThat(read.presentation().samples()).extracting(Sample::answer).containsExactly("3\n");
    }

    @Test
    void aMistakeIsGivenItsPlaceInTheFile() throws Exception {
        problem.file(
                "umpire.yaml",
                ("reference: solve\n" + LISTS.replace("a[n]", "a[m]").replace("2 <= n", "2 =< n"))
                        .replace("\n", "\r\n"));
        assertThat(complaints())
                .satisfiesExactly(
                        first -> assertThat(first).startsWith("error umpire.yaml: Line 6, column 7: "),
                        second -> assertThat(second).startsWith("error umpire.yaml: Line 9, column 7: "));
    }

    @Test
    void storedCasesAndAGeneratorAreHeldToTheirPartsRules() throws Exception {
        problem.file(
                        "umpire.yaml",
                        "reference: solve\n" + LISTS
                                + "parts: [{name: small, points: 1, where: [n <= 2], generator: 'make {seed}'}]")
                .script("make", "printf '1\\n3 2\\n1 1 %s\\n' $(($1 % 100 + 1))")
                .file("data/secret/small/1.in", "1\n3 2\n1 1 1\n")
                .file("data/secret/small/1.ans", "3\n");
        assertThat(complaints())
                .hasSize(2)
                .allMatch(complaint -> complaint.endsWith("Line 2: n = 3 breaks the rule n <= 2."))
                .anyMatch(complaint -> complaint.startsWith("error data/secret/small/1.in"))
                .anyMatch(complaint -> complaint.startsWith("error make"));
    }

    @Test
    void linesThatYamlWouldJoinAreRefused() throws Exception {
        problem.file("umpire.yaml", "reference: solve\ninput:\n  n\n  a[n]\nwhere: [1 <= n <= 9, 1 <= a <= 9]");
        assertThat(complaints()).singleElement().asString().contains("Write 'input: |'");
    }

    @Test
    void aReferenceThatCrashesIsShownItsInput() throws Exception {
        problem.file("umpire.yaml", "reference: solve\ninput: n\nwhere: [n = 7]")
                .script("solve", "exit 3");
        assertThat(complaints())
                .isNotEmpty()
                .allMatch(complaint -> complaint.endsWith("exited with code 3\nIts input was:\n7"));
    }

    @Test
    void theAuthorsValidatorChoosesAmongTheInputs() throws Exception {
        problem.inputValidator("read t; read n k; [ $((k % 2)) = 0 ] && exit 42; exit 43");
        for (int seed = 1; seed <= 6; seed++) {
            assertThat(Files.readAllLines(graded(seed).input()).get(1)).matches("\\d+ \\d*[02468]");
        }
        problem.inputValidator("exit 43");
        FileUtils.deleteDirectory(folder.resolve("built").toFile());
        assertThatThrownBy(() -> graded(1)).hasMessageContaining("None of 20 inputs from the description is valid");
    }

    /** Two uniform numbers of this range almost never add up to a third. */
    @Test
    void aProblemOfYesOrNoGetsBothAnswersInEveryInput() throws Exception {
        problem.script("solve", """
                exec awk 'NR % 2 == 0 { k = $2 }
                  NR > 1 && NR % 2 { yes = 0; for (i = 1; i < NF; i++) for (j = i + 1; j <= NF; j++) yes += $i + $j == k
                                     print yes ? "YES" : "NO" }'""");
        for (int seed = 1; seed <= 8; seed++) {
            List<String> answers = Files.readAllLines(graded(seed).answer());
            assertThat(Collections.frequency(answers, "YES"))
                    .as("of %s", answers)
                    .isBetween(3, 7);
        }
    }

    @Test
    void withOneTestARareAnswerIsDrawnOftenOverTheSeeds() throws Exception {
        problem.file("umpire.yaml", "reference: solve\ninput: n\nwhere: [1 <= n <= 10^9]")
                .script("solve", "read n; [ $((n % 8)) = 0 ] && echo YES || echo NO");
        List<String> answers = new ArrayList<>();
        for (int seed = 1; seed <= 40; seed++) {
            answers.addAll(Files.readAllLines(graded(seed).answer()));
        }
        assertThat(Collections.frequency(answers, "YES")).isBetween(11, 29);
    }

    @ParameterizedTest
    @ValueSource(strings = {"solve.py", "Solve.java", "solve.c"})
    void aMutantThatAWeakGeneratorMissesIsReportedWithAnInput(String reference) throws Exception {
        Requirements.program(reference.endsWith(".c") ? "cc" : "python3");
        String source = switch (reference) {
            case "solve.py" -> "a, b = map(int, input().split())  # a < b\nprint(a + b if a < b else a - b)\n";
            case "solve.c" ->
                "#include <stdio.h>\nint main() { int a, b; scanf(\"%d %d\", &a, &b);\nprintf(\"%d\\n\", a < b ? a + b : a - b); }";
            default -> """
                    public class Solve { public static void main(String[] x) { var in = new java.util.Scanner(System.in);
                      java.util.List<Integer> v = java.util.List.of(in.nextInt(), in.nextInt()); int a = v.get(0), b = v.get(1);
                      System.out.println(a < b ? a + b : a - b); } }""";
        };
        problem.remove("solve")
                .file(reference, source)
                .script("make", "echo $(($1 % 400 + 1)) $(($1 % 397 + 500))")
                .file("umpire.yaml", "reference: " + reference + """

                        input: a b
                        where: ["1 <= a, b <= 1000"]
                        parts: [{name: main, points: 100, generator: "make {seed}"}]""");
        assertThat(complaints())
                .singleElement()
                .asString()
                .startsWith("warning " + reference + ": With '<=' in place of '<' on line "
                        + (reference.endsWith("py") ? 2 : 3))
                .contains("still passes part main on 4 of 4 seeds, and as a program")
                .endsWith(":\n1 1");
    }
}
