package dev.umpire.judge.source;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.judge.Bytes;
import dev.umpire.judge.Outcome;
import dev.umpire.judge.PackageCopy;
import dev.umpire.judge.PackagePrograms;
import dev.umpire.judge.Verdict;
import dev.umpire.judge.cases.JudgedCases;
import dev.umpire.problemformat.Findings;
import dev.umpire.run.build.Toolchain;
import dev.umpire.run.language.Languages;
import dev.umpire.testing.Sandboxes;
import dev.umpire.testing.SmallPackage;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Programs as students write them. The one case has the input and the answer 7, and 64 MiB of memory. */
class StudentHabitsTest {
    @TempDir
    Path folder;

    private SmallPackage problem;

    @BeforeEach
    void echo() {
        problem = new SmallPackage(folder)
                .remove("umpire.yaml", "data/sample")
                .problemYaml("limits: {memory: 64}\n")
                .secret("1", "7");
    }

    private Outcome judge(String language, byte[] source) throws Exception {
        Toolchain toolchain = Sandboxes.require(language);
        PackagePrograms programs = PackagePrograms.of(
                PackageCopy.read(problem.folder(), new Findings()), folder.resolve("built"), toolchain);
        Path work = Files.createTempDirectory(folder, "work");
        return SourceJudge.judge(
                        new ProgramTask(programs, JudgedCases.stored(programs.problem()), Duration.ofSeconds(20)),
                        new StudentSource(
                                Languages.ofCode(language).orElseThrow(),
                                Bytes.of(Files.write(work.resolve("text"), source))),
                        toolchain,
                        work,
                        progress -> {})
                .outcome();
    }

    private Verdict verdict(String language, String source) throws Exception {
        return judge(language, source.getBytes(UTF_8)).verdict();
    }

    private static String printing(String name, int number) {
        return "class %s { public static void main(String[] a) { System.out.println(%d); } }\n".formatted(name, number);
    }

    @Test
    void ofTwoJavaMainsTheEvidentOneRuns() throws Exception {
        assertThat(verdict("java", printing("Demo", 0) + printing("Solution", 7)))
                .isEqualTo(Verdict.AC);
        assertThat(verdict("java", "class A { static " + printing("Demo", 0) + "}" + printing("Work", 7)))
                .isEqualTo(Verdict.AC);
    }

    @Test
    void thePublicJavaClassGoesBeforeMain() throws Exception {
        assertThat(verdict("java", "public " + printing("Zed", 7) + printing("Main", 0)))
                .isEqualTo(Verdict.AC);
        assertThat(verdict("java", printing("solution", 0) + printing("Main", 7)))
                .isEqualTo(Verdict.AC);
    }

    @Test
    void anIncludedMainGoesBeforeThePublicJavaClass() throws Exception {
        problem.file("include/java/Driver.java", printing("Main", 7));

        assertThat(verdict("java", "public " + printing("Zed", 0))).isEqualTo(Verdict.AC);
    }

    @Test
    void twoJavaMainsWithEqualClaimsAreACompileErrorThatNamesBoth() throws Exception {
        Outcome outcome = judge("java", (printing("Demo", 0) + printing("Work", 7)).getBytes(UTF_8));

        assertThat(outcome.verdict()).isEqualTo(Verdict.CE);
        assertThat(outcome.message()).contains("Demo", "Work", "Main");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "RTE | new Thread(() -> { throw new IllegalStateException(); }).start();",
                "MLE | new Thread(() -> { while (true) held.add(new long[100]); }).start();",
                "AC | held.add(new byte[8 << 20]); held.add(new byte[44 << 20]); System.out.println(7);",
                "MLE | held.add(new byte[65 << 20]); System.out.println(7);",
                "AC | System.out.println(System.getProperty(\"ONLINE_JUDGE\") == null ? 0 : 7);"
            })
    void java(Verdict expected, String body) throws Exception {
        assertThat(verdict("java", """
                public class Work {
                    static java.util.List<Object> held = new java.util.LinkedList<>();
                    public static void main(String[] a) { %s }
                }""".formatted(body))).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "AC | import math; print(7 if len(str(math.factorial(2000))) == 5736 else 0)",
                "RTE | import threading; threading.Thread(target=lambda: 1 // 0).start()",
                "MLE | import threading; threading.Thread(target=lambda: b'x' * (1 << 40)).start()",
                "AC | import threading; threading.Thread(target=lambda: (print(7), exit())).start()",
                "AC | import threading, sys; print(7 if __name__ == '__main__' and len(sys.argv) == 1 else 0)",
                "AC | import multiprocessing as m; print(*m.Pool(1).map(abs, [-7]))",
                "AC | import multiprocessing as m, signal; p = m.Process(target=signal.pause); p.start(); p.terminate(); p.join(); print(7)",
                "AC | print(7); quit()",
                "AC | out = open(1, 'w'); say = lambda: out.write(input()); say()",
                "AC | import os; print(7 if 'ONLINE_JUDGE' in os.environ else 0)"
            })
    void python(Verdict expected, String source) throws Exception {
        assertThat(verdict("python3", source)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "MLE | cpp | int a[30000][30000]; int main() { scanf(\"%d\", &a[5][5]); printf(\"%d\", a[5][5]); }",
                "MLE | c | int a[30000][30000], b[30000][30000]; int main() { scanf(\"%d %d\", *a, *b); }",
                "RTE | c | int a[5000][5000]; int main() { scanf(\"%d\", *a); return *(volatile int *) 0; }",
                "AC | c | void main() { int n; scanf(\"%d\", &n); printf(\"%d\", n); }"
            })
    void compiled(Verdict expected, String language, String source) throws Exception {
        assertThat(verdict(language, "#include <stdio.h>\n" + source)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "MLE | c | p = malloc(3600000000);",
                "MLE | c | p = calloc(900000000, 4);",
                "MLE | c | p = realloc(malloc(4), 3600000000);",
                "MLE | cpp | p = (int *) malloc(3600000000);",
                "MLE | c | p = aligned_alloc(64, 3600000000);",
                "MLE | cpp | void *q = 0; if (!posix_memalign(&q, 64, 3600000000)) p = (int *) q;",
                "MLE | cpp | p = new (std::nothrow) int[900000000];",
                "MLE | cpp | p = (int *) operator new(3600000000, std::nothrow);",
                "AC | cpp | p = new (std::nothrow) int[9];",
                "MLE | c | if (!(p = malloc(3600000000))) return 1;",
                "AC | c | for (long size = 1L << 40; !(p = malloc(size)); size /= 2) {}",
                "RTE | c | volatile int n = -1; p = malloc(n * sizeof *p);",
                "RTE | c | p = realloc(malloc(4), 0);"
            })
    void memoryThatIsAskedFor(Verdict expected, String language, String asking) throws Exception {
        assertThat(verdict(language, """
                #include <stdio.h>
                #include <stdlib.h>
                #ifdef __cplusplus
                #include <new>
                #endif
                int *volatile p;
                int main() { %s *p = 7; printf("%%d", *p); }""".formatted(asking))).isEqualTo(expected);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "// was: int main()\nvoid main() { puts(\"7\"); }",
                "int n; void main() { puts(\"7\"); }",
                "char *s = \"int main()\"; void /* it's old */ main() { puts(\"7\"); }",
                "#if 0\nit's off\n#endif\nvoid main() { puts(\"7\"); }",
                "/*\nvoid main() {}\n*/ main() { puts(\"7\"); }"
            })
    void onlyCodeDecidesWhetherMainIsVoid(String source) throws Exception {
        assertThat(verdict("c", "#include <stdio.h>\n" + source)).isEqualTo(Verdict.AC);
    }

    @Test
    void anInitialisedGlobalThatIsTooLargeToBuildIsNamed() throws Exception {
        Outcome outcome = judge("c", "int p[100000000] = {1}; int main() { return p[5]; }".getBytes(UTF_8));

        assertThat(outcome.verdict()).isEqualTo(Verdict.CE);
        assertThat(outcome.message()).contains("MiB", "global array").doesNotContain("bug report");
    }

    @ParameterizedTest
    @CsvSource({"c", "cpp"})
    void filesAreOpenedOnlyAtHome(String language) throws Exception {
        assertThat(verdict(language, """
                #include <stdio.h>
                int main() {
                #ifndef ONLINE_JUDGE
                    freopen("out.txt", "w", stdout);
                #endif
                    puts("7");
                }""")).isEqualTo(Verdict.AC);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "python3 | print('7€')",
                "python3 | # coding: utf-8~print('7€')",
                "python3 | # coding: cp1252~print('7€')",
                "c | #include <stdio.h>~int main() { puts(\"7€\"); }",
                "java | class A { public static void main(String[] a) { System.out.println(\"7€\"); } }"
            })
    void aSourceInWindows1252PrintsWhatItShows(String language, String lines) throws Exception {
        problem.secret("1", "7€");

        assertThat(judge(language, lines.replace('~', '\n').getBytes(Charset.forName("windows-1252")))
                        .verdict())
                .isEqualTo(Verdict.AC);
    }
}
