package dev.umpire.judge;

import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.umpire.problemformat.testdata.TestData;
import dev.umpire.run.Program;
import dev.umpire.run.build.BuildFailure;
import dev.umpire.run.build.Source;
import dev.umpire.run.build.Toolchain;
import dev.umpire.run.fault.Fault;
import dev.umpire.run.fault.FaultReport;
import dev.umpire.run.language.Language;
import dev.umpire.run.language.Languages;
import dev.umpire.testing.Sandboxes;
import dev.umpire.testing.SmallPackage;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.commons.io.FileUtils;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * One table of inputs, for a program in each language. The programs are in {@code src/test/programs}. Each has two files,
 * and reads a task from its first line and the task's data from the second.
 */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class LanguageTable {
    /** @param absent the languages that have no way to do the task */
    private record Row(String task, String data, String answer, Verdict verdict, Set<String> absent) {
        Row(String task, String data, String answer, Verdict verdict, String... absent) {
            this(task, data, answer, verdict, Set.of(absent));
        }
    }

    static final List<String> FIRST_TIER =
            List.of("java", "python3", "cpp", "c", "pypy3", "python3numpy", "javascript", "ruby", "lua");

    private static final Path PROGRAMS = Path.of("src/test/programs").toAbsolutePath();
    private static final long MEMORY_BYTES = 64 << 20;
    private static final int DEPTH = 50_000;

    private static final List<Row> ROWS = List.of(
            new Row("sum", "1000000 ".repeat(199_999) + "1", "199999000001", Verdict.AC),
            new Row("sum", "1 2", "4", Verdict.WA),
            new Row("text", "Grüße, 世界 🙂", "«Grüße, 世界 🙂»", Verdict.AC),
            new Row("device", "again", "again", Verdict.AC),
            new Row("deep", Integer.toString(DEPTH), Integer.toString(withoutRecursion()), Verdict.AC),
            new Row(
                    "power",
                    "20000",
                    BigInteger.TWO.pow(20_000).toString(),
                    Verdict.AC,
                    "c",
                    "cpp",
                    "rust",
                    "ocaml",
                    "pascal",
                    "lua"),
            // It keeps this many blocks of 64 KiB, and throws away 250 MiB of others meanwhile.
            new Row("hold", "512", "512", Verdict.AC),
            new Row("hold", "4000", "4000", Verdict.MLE),
            new Row("huge", "2000000000", "", Verdict.MLE),
            new Row("divide", "0", "", Verdict.RTE),
            new Row("background", "0", "", Verdict.RTE, "c", "cpp", "haskell", "ocaml", "php", "pascal", "lua"),
            new Row("spin", "0", "", Verdict.TLE),
            new Row("flood", "x".repeat(1000), "", Verdict.OLE));

    /** The codes of the languages to try. */
    abstract List<String> languages();

    private static int withoutRecursion() {
        return IntStream.rangeClosed(1, DEPTH).reduce(0, (below, n) -> (below * 31 + n) % 1_000_003);
    }

    @ParameterizedTest
    @MethodSource("languages")
    void everyRowGetsItsVerdict(String code, @TempDir Path folder) throws Exception {
        Toolchain toolchain = Sandboxes.require(code);
        Language language = Languages.ofCode(code).orElseThrow();
        List<Row> rows =
                ROWS.stream().filter(row -> !row.absent().contains(code)).toList();
        PackagePrograms programs =
                JudgedPackage.of(problemOf(rows, folder), toolchain, folder).programs();
        Program program = build(programs, code, sourcesOf(code, folder.resolve("sources")));

        SoftAssertions softly = new SoftAssertions();
        for (int i = 0; i < rows.size(); i++) {
            Row row = rows.get(i);
            CaseResult result = ProgramJudge.judge(
                    programs,
                    toolchain.runner(),
                    program,
                    programs.problem().data().casesIn(TestData.SECRET).get(i),
                    Duration.ofMillis(row.verdict() == Verdict.TLE ? 200 : 30_000),
                    Files.createTempDirectory(folder, "case"));
            softly.assertThat(result.verdict()).as("%s: %s", row.task(), result).isEqualTo(row.verdict());
            if (row.task().equals("divide")) {
                softly.assertThat(language.crashSigns().read(result.ending()).map(FaultReport::fault))
                        .as(result.toString())
                        .contains(Fault.DIVISION_BY_ZERO);
            }
        }
        softly.assertAll();
    }

    @ParameterizedTest
    @MethodSource("languages")
    void aSyntaxErrorIsACompileErrorThatNamesTheFile(String code, @TempDir Path folder) throws Exception {
        PackagePrograms programs = JudgedPackage.of(new SmallPackage(folder), Sandboxes.require(code), folder)
                .programs();
        Language.SelfTest good = Languages.ofCode(code).orElseThrow().selfTest();
        Path file = Files.writeString(folder.resolve(good.file()), "<?php ) (\n");

        assertThatExceptionOfType(BuildFailure.class)
                .isThrownBy(() -> build(programs, code, file))
                .withMessageContaining(good.file())
                .matches(failure -> !failure.isUnsupported());
    }

    private static SmallPackage problemOf(List<Row> rows, Path folder) {
        SmallPackage problem =
                new SmallPackage(folder).problemYaml("limits: {memory: " + (MEMORY_BYTES >> 20) + ", output: 1}");
        for (int i = 0; i < rows.size(); i++) {
            String name = "data/secret/" + (char) ('a' + i);
            problem.file(name + ".in", rows.get(i).task() + "\n" + rows.get(i).data() + "\n")
                    .file(name + ".ans", rows.get(i).answer() + "\n");
        }
        return problem;
    }

    /** All three Pythons run the same program, and NumPy has a helper of its own. */
    static Path sourcesOf(String code, Path target) throws IOException {
        for (String name : code.startsWith("py") ? List.of("python3", code) : List.of(code)) {
            if (Files.isDirectory(PROGRAMS.resolve(name))) {
                FileUtils.copyDirectory(PROGRAMS.resolve(name).toFile(), target.toFile());
            }
        }
        return target;
    }

    private static Program build(PackagePrograms programs, String code, Path sources) throws Exception {
        return programs.builder().buildOnce(new Source("program", sources, code, null, null), MEMORY_BYTES);
    }
}
