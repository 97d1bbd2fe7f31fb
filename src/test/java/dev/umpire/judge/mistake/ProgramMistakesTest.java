package dev.umpire.judge.mistake;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.judge.Bytes;
import dev.umpire.judge.CaseResult;
import dev.umpire.judge.PackageCopy;
import dev.umpire.judge.PackagePrograms;
import dev.umpire.judge.ProgramJudge;
import dev.umpire.judge.Verdict;
import dev.umpire.judge.source.StudentSource;
import dev.umpire.problemformat.Findings;
import dev.umpire.problemformat.testdata.TestCase;
import dev.umpire.run.Program;
import dev.umpire.run.build.Toolchain;
import dev.umpire.run.fault.Fault;
import dev.umpire.run.language.Languages;
import dev.umpire.testing.Sandboxes;
import dev.umpire.testing.SmallPackage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Real programs, in the sandbox. A case is written as its input, {@code =} and its answer. */
class ProgramMistakesTest {
    private static final String PRODUCTS = "100000 100000=999999937;70000 90000=299999958;2 3=6;1000 1000=1000000";

    @TempDir
    Path folder;

    private SmallPackage problem;

    @BeforeEach
    void aProblemWithLittleMemory() {
        problem = new SmallPackage(folder).problemYaml("limits: {memory: 64}\n");
    }

    /** One program, built once. */
    private final class Sent {
        private final Path work = Files.createTempDirectory(folder, "work");
        private final PackagePrograms programs;
        private final Toolchain toolchain;
        private final Program program;
        private final ProgramMistakes mistakes;

        Sent(String language, String text) throws Exception {
            toolchain = Sandboxes.require(language);
            programs = PackagePrograms.of(
                    PackageCopy.read(problem.folder(), new Findings()), folder.resolve("built"), toolchain);
            StudentSource source = new StudentSource(Languages.ofCode(language).orElseThrow(), Bytes.of(text));
            program = source.build(programs.problem(), toolchain, work);
            mistakes = new ProgramMistakes(programs, source, toolchain, false, () -> true, work);
        }

        Trial trial(String inputAndAnswer) throws Exception {
            Path own = Files.createTempDirectory(work, "trial");
            String[] texts = inputAndAnswer.split("=", 2);
            TestCase testCase = programs.problem()
                    .parts()
                    .get(0)
                    .caseOf(
                            Files.writeString(own.resolve("in"), texts[0] + "\n"),
                            Files.writeString(own.resolve("ans"), texts[1] + "\n"));
            CaseResult result =
                    ProgramJudge.judge(programs, toolchain.runner(), program, testCase, Duration.ofSeconds(20), own);
            return new Trial(testCase, result, own.resolve(ProgramJudge.PRINTED));
        }

        Optional<Crash> crashOn(String input) throws Exception {
            return mistakes.crashOf(trial(input + "=0"));
        }

        /** Semicolons part the cases. */
        Optional<String> hintOn(String cases) throws Exception {
            List<Trial> failed = new ArrayList<>();
            List<Trial> passed = new ArrayList<>();
            for (String one : cases.split(";", -1)) {
                Trial trial = trial(one);
                (trial.result().verdict() == Verdict.AC ? passed : failed).add(trial);
            }
            return mistakes.hint(failed, passed);
        }
    }

    @Test
    void aPythonCrashHasItsInnermostOwnLine() throws Exception {
        Sent sent = new Sent("python3", """
                import fractions, sys
                def down(n):
                    return down(n + 1) + 1
                n = int(input())
                print("debugging " * 500, file=sys.stderr)
                if n == 1: down(0)
                if n == 2: fractions.Fraction(1, 0)
                if n == 3: [][n]
                if n == 4: input()
                if n == 5: raise type("Secret4711", (Exception,), {})(4711)
                if n == 6: sys.exit(3)
                if n == 7: sys.exit('  File "/box/program/solution.py", line 4711, in f\\nKeyError: 1')
                """);

        assertThat(sent.crashOn("1")).contains(new Crash(Fault.DEEP_RECURSION, 3));
        assertThat(sent.crashOn("2")).contains(new Crash(Fault.DIVISION_BY_ZERO, 7));
        assertThat(sent.crashOn("3")).contains(new Crash(Fault.INDEX, 8));
        assertThat(sent.crashOn("4")).contains(new Crash(Fault.END_OF_INPUT, 9));
        assertThat(sent.crashOn("x")).contains(new Crash(Fault.NOT_A_NUMBER, 4));
        assertThat(sent.crashOn("6")).contains(new Crash(Fault.EXIT_CODE, 0));
        assertThat(sent.crashOn("7")).contains(new Crash(Fault.MISSING_KEY, 0));
        assertThat(sent.crashOn("8")).isEmpty();
        assertThat(sent.hintOn("5=0").orElseThrow())
                .contains("exception", "line 10")
                .doesNotContain("4711");
    }

    @Test
    void aJavaCrashHasItsInnermostOwnLine() throws Exception {
        Sent sent = new Sent("java", """
                import java.util.*;
                public class Mine {
                    static int down(int n) { return down(n + 1) + 1; }
                    static class Table { static int[] cells = new int[-1]; }
                    public static void main(String[] arguments) {
                        Scanner in = new Scanner(System.in);
                        int n = in.nextInt();
                        if (n == 1) down(0);
                        if (n == 2) new ArrayList<Integer>().get(n);
                        if (n == 3) in.nextInt();
                        if (n == 4) Table.cells[0]++;
                    }
                }
                """);

        assertThat(sent.crashOn("1")).contains(new Crash(Fault.DEEP_RECURSION, 3));
        assertThat(sent.crashOn("2")).contains(new Crash(Fault.INDEX, 9));
        assertThat(sent.crashOn("3")).contains(new Crash(Fault.END_OF_INPUT, 10));
        assertThat(sent.crashOn("4")).contains(new Crash(Fault.BAD_SIZE, 4));
        assertThat(sent.crashOn("3000000000")).contains(new Crash(Fault.NUMBER_TOO_LARGE, 7));
    }

    @Test
    void aCrashInCGetsItsLineFromTheCheckedBuild() throws Exception {
        Sent sent = new Sent("c", """
                #include <assert.h>
                #include <stdio.h>
                #include <stdlib.h>
                int cells[10], *volatile nowhere;
                void down(int n) { volatile int kept[40]; kept[0] = n; if (n) down(n + 1); kept[1] = n; }
                int main(void) {
                    int n, m;
                    scanf("%d %d", &n, &m);
                    if (n == 1) down(m);
                    if (n == 2) printf("%d", 100 / m);
                    if (n == 3) printf("%d", cells[m]);
                    if (n == 4) *nowhere = m;
                    assert(n != 5);
                    if (n == 6) for (;;) *(nowhere = malloc(m)) = 1;
                    return m;
                }
                """);

        assertThat(sent.crashOn("1 1")).contains(new Crash(Fault.DEEP_RECURSION, 5));
        assertThat(sent.crashOn("2 0")).contains(new Crash(Fault.DIVISION_BY_ZERO, 10));
        assertThat(sent.crashOn("3 500000000")).contains(new Crash(Fault.INDEX, 11));
        assertThat(sent.crashOn("4 0")).contains(new Crash(Fault.BAD_MEMORY, 12));
        assertThat(sent.crashOn("5 0")).contains(new Crash(Fault.ASSERTION, 13));
        assertThat(sent.crashOn("6 4000")).isEmpty();
        assertThat(sent.crashOn("7 1")).contains(new Crash(Fault.EXIT_CODE, 0));
    }

    @Test
    void aFaultInsideTheLibraryOfCppHasTheLineThatCalledIt() throws Exception {
        Sent sent = new Sent("cpp", """
                #include <cstdio>
                #include <iostream>
                #include <numeric>
                #include <vector>
                int main() {
                    int n, m;
                    std::scanf("%d %d", &n, &m);
                    std::vector<int> none, two(2, m);
                    if (n == 1) std::printf("%d", two.at(m));
                    if (n == 2) std::printf("%d", none.back());
                    if (n == 3) std::printf("%d", two[m] != m);
                    if (n == 4) std::printf("%d", std::accumulate(two.begin(), two.end(), 0) > 0);
                    if (n == 5) { std::cin >> m; std::printf("%d", m % 10); }
                }
                """);

        assertThat(sent.crashOn("1 2")).contains(new Crash(Fault.INDEX, 9));
        assertThat(sent.crashOn("2 0")).contains(new Crash(Fault.EMPTY, 10));
        assertThat(sent.hintOn("3 2=0;3 1=0")).contains(Fault.INDEX.sentence(11));
        assertThat(sent.hintOn("4 2000000000=1;4 5=1")).contains(Fault.OVERFLOW_32.sentence(12));
        assertThat(sent.hintOn("5 0 3000000001=1;5 0 2147483647=7")).contains(Fault.OVERFLOW_32.sentence(13));
    }

    @Test
    void anOverflowInCIsBlamedOnlyIfItPartsFailingRunsFromPassingOnes() throws Exception {
        Sent sent = new Sent("c", """
                #include <stdio.h>
                int main(void) {
                    int a, b;
                    scanf("%d %d", &a, &b);
                    printf("%d\\n", a * b % 1000000007);
                }
                """);

        assertThat(sent.hintOn(PRODUCTS)).contains(Fault.OVERFLOW_32.sentence(5));
        assertThat(sent.hintOn("5000000000 1=999999972;2 3=6")).contains(Fault.OVERFLOW_32.sentence(4));
        assertThat(sent.hintOn(PRODUCTS + ";4 4=99"))
                .as("it also fails without one")
                .isEmpty();
        assertThat(sent.hintOn(PRODUCTS + ";65536 65536=0"))
                .as("it also passes with one")
                .isEmpty();
        assertThat(sent.hintOn("100000 100000=999999937")).as("nothing passes").isEmpty();
    }

    @Test
    void anOverflowInJavaIsBlamedAndAHashIsNot() throws Exception {
        Sent sent = new Sent("java", """
                public class Mine {
                    public static void main(String[] arguments) {
                        java.util.Scanner in = new java.util.Scanner(System.in);
                        long a = in.nextLong(), b = in.nextLong();
                        long hash = a * 6364136223846793005L + b;
                        int middle = (Integer.MAX_VALUE + arguments.length + in.radix()) >>> 1;
                        System.out.println(a * b % 1000000007);
                    }
                }
                """);

        assertThat(sent.hintOn("10000000000 10000000000=4900;2 3=6")).contains(Fault.OVERFLOW_64.sentence(7));
        assertThat(sent.hintOn("5000 5000=17;1 3=3")).isEmpty();
    }

    @Test
    void aProgramGetsTheHintOfTheWrongSolutionThatItAgreesWithBeyondChance() throws Exception {
        problem.wrongSolution("always", "read a b; echo $((a - b))", "Always subtracts.")
                .wrongSolution("large", "read a b; echo $((a > 9 ? a - b : a + b))", "Subtracts from large numbers.");
        Sent sent = new Sent("python3", "a, b = map(int, input().split())\nprint(a - b if a >= 10 else a + b)\n");

        assertThat(sent.hintOn("10 10=20;900 300=1200;7000 55=7055;2 3=5")).contains("Subtracts from large numbers.");
        assertThat(sent.hintOn("10 10=20;11 11=22;2 3=5")).isEmpty();
    }

    @Test
    void aSlipMustFitEveryFailingRun() throws Exception {
        Sent sent = new Sent("python3", "print(round(1 / int(input()), 3))\n");
        String thirds = "3=0.3333333;7=0.1428571;2=0.5";

        assertThat(sent.hintOn(thirds)).contains(NumberSlip.TOO_FEW_DIGITS.hint());
        assertThat(sent.hintOn(thirds + ";4=0.75")).isEmpty();
    }

    @Test
    void aProgramThatIsSometimesRightIsNotCalledOffByOne() throws Exception {
        Sent sent = new Sent("python3", "print(input())\n");

        assertThat(sent.hintOn("1=2;5=6;8=9")).contains(Slip.OFF_BY_ONE.hint());
        assertThat(sent.hintOn("1=2;5=6;8=9;4=4")).isEmpty();
        assertThat(sent.hintOn("1=2")).isEmpty();
    }
}
