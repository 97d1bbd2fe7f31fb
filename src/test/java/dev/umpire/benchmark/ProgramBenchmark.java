package dev.umpire.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.testing.Client;
import dev.umpire.testing.HeldAttempt;
import dev.umpire.testing.HeldProgram;
import dev.umpire.testing.ServerProcess;
import dev.umpire.testing.Shell;
import dev.umpire.testing.SmallPackage;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/** Measures what judging programs costs, and what it does to outputs. The method is in docs/performance.md. */
final class ProgramBenchmark {
    private static final int CASES = 500;
    private static final int ROUNDS = 7;
    private static final int QUEUED = 200;
    private static final int STUDENTS_WITH_OUTPUTS = 100;
    private static final String ECHO =
            "#include <stdio.h>\nint main(void) { int n; scanf(\"%d\", &n); printf(\"%d\\n\", n); }\n";

    /** How the cases are judged: by which validator, if any, and by what shell command with no sandbox. */
    private enum Kind {
        PLAIN("a case", "", "./echo <\"$input\" >/dev/null"),
        VALIDATED(
                "a case under the package's own validator",
                "",
                "./echo <\"$input\" >out; ./check \"$input\" <out; [ $? = 42 ]"),
        INTERACTIVE("an interactive case", "type: interactive\n", "./check \"$input\" <pipe | ./echo >pipe");

        final String label;
        final String problemYaml;
        final String bare;

        Kind(String label, String problemYaml, String bare) {
            this.label = label;
            this.problemYaml = problemYaml;
            this.bare = bare;
        }

        String slug(String size) {
            return this == PLAIN ? size : size + name().toLowerCase(Locale.ROOT);
        }

        SmallPackage write(Path problems, String size, int lastCase) {
            SmallPackage problem =
                    new SmallPackage(problems, slug(size)).remove("umpire.yaml").problemYaml(problemYaml);
            IntStream.rangeClosed(0, lastCase).forEach(n -> problem.secret(Integer.toString(n), Integer.toString(n)));
            return this == PLAIN ? problem : problem.file("output_validator/check.c", CHECK);
        }
    }

    /** It prints the number too, so that it also serves as an interactor. */
    private static final String CHECK = """
            #include <stdio.h>
            int main(int count, char **arguments) {
                int given, found;
                fscanf(fopen(arguments[1], "r"), "%d", &given);
                printf("%d\\n", given);
                fflush(stdout);
                return scanf("%d", &found) == 1 && found == given ? 42 : 43;
            }""";

    private final Client anybody;
    private int students;

    private ProgramBenchmark(Client anybody) {
        this.anybody = anybody;
    }

    static void run(Path folder) throws Exception {
        Path problems = folder.resolve("program-problems");
        FileUtils.copyDirectory(
                new File("problems/josephus"), problems.resolve("josephus").toFile());
        Map<Kind, Path> cases = new EnumMap<>(Kind.class);
        for (Kind kind : Kind.values()) {
            kind.write(problems, "few", 0);
            cases.put(kind, kind.write(problems, "many", CASES).folder().resolve("data/secret"));
        }
        Files.writeString(folder.resolve("echo.c"), ECHO);
        Files.writeString(folder.resolve("check.c"), CHECK);
        shellIn(folder, "cc -O2 -w -o echo echo.c && cc -O2 -w -o check check.c && mkfifo pipe");
        Map<String, String> settings = ServerProcess.settings(folder.resolve("programs"));
        settings.putAll(Map.of("UMPIRE_PROBLEMS", problems.toString(), "UMPIRE_RATE_LIMITS", "off"));
        try (ServerProcess server = ServerProcess.start(settings)) {
            ProgramBenchmark benchmark = new ProgramBenchmark(server.anybody());
            System.out.println("\n| Figure | Measured | Baseline | Aim | Ratio to the aim |\n|---|---|---|---|---|");
            cases.forEach((kind, inputs) -> benchmark.overhead(kind, inputs, folder));
            benchmark.start();
            benchmark.outputsBesidePrograms();
        }
    }

    private static void row(String name, double millis, String baseline, int aim) {
        System.out.printf(
                Locale.ROOT, "| %s | %.1f ms | %s | %d ms | %.2f |%n", name, millis, baseline, aim, millis / aim);
    }

    private Client student() {
        return anybody.register("student" + ++students);
    }

    private static void shellIn(Path folder, String script, Path... arguments) {
        Stream<String> words = Stream.concat(
                Stream.of("sh", "-c", "cd \"$0\" || exit; " + script, folder.toString()),
                Stream.of(arguments).map(Path::toString));
        Shell.run(Map.of(), words.toArray(String[]::new)).exited(0);
    }

    private void overhead(Kind kind, Path cases, Path folder) {
        Client student = student();
        List<Double> judged = new ArrayList<>();
        List<Double> bare = new ArrayList<>();
        for (int round = 0; round < ROUNDS; round++) {
            judged.add(
                    (millisToJudge(student, kind.slug("many"), CASES + 2) - millisToJudge(student, kind.slug("few"), 2))
                            / CASES);
            long started = System.nanoTime();
            shellIn(folder, "for input in \"$1\"/*.in; do " + kind.bare + " || exit; done >/dev/null", cases);
            bare.add(Benchmark.millisSince(started) / (CASES + 1));
        }
        double baseline = Benchmark.median(bare.stream());
        row(
                "Our overhead for " + kind.label,
                Benchmark.median(judged.stream()) - baseline,
                String.format(Locale.ROOT, "%.1f ms for the bare run", baseline),
                10);
    }

    private static double millisToJudge(Client student, String slug, int cases) {
        HeldProgram sent = HeldProgram.send(student, slug, "c", ECHO);
        assertThat(sent.result()).isEqualTo("AC 100");
        assertThat(sent.cases(student).json().required("cases")).hasSize(cases);
        return millisToVerdict(sent);
    }

    static Instant judgedAt(HeldProgram sent) {
        return Instant.parse(sent.student()
                .get(sent.path() + "/judgements")
                .each("judged_at")
                .get(0));
    }

    /** By the server's own clock, once the program is judged. */
    static double millisToVerdict(HeldProgram sent) {
        return Duration.between(Instant.parse(sent.judged().field("submitted_at")), judgedAt(sent))
                        .toNanos()
                / 1e6;
    }

    private void start() {
        Client student = student();
        List<Double> times = new ArrayList<>();
        for (int round = 0; round < 51; round++) {
            long started = System.nanoTime();
            HeldProgram sent = HeldProgram.send(student, "few", "c", ECHO);
            while (student.get(sent.path() + "/cases").field("stage").equals("queued")) {
                Thread.onSpinWait();
            }
            times.add(Benchmark.millisSince(started));
            assertThat(sent.result()).isEqualTo("AC 100");
        }
        row("From sending a program until it is being compiled, median", Benchmark.median(times.stream()), "", 100);
        row("The slowest of 51", Collections.max(times), "", 100);
    }

    private void outputsBesidePrograms() throws IOException {
        List<HeldAttempt> attempts = Stream.generate(() -> student().open("josephus", "large"))
                .limit(2 * STUDENTS_WITH_OUTPUTS)
                .toList();
        List<Client> authors =
                Stream.generate(this::student).limit(QUEUED + QUEUED / 4).toList();
        double idle = p99OfVerdicts(attempts.subList(0, STUDENTS_WITH_OUTPUTS));
        String source = Files.readString(Path.of("problems/josephus/submissions/accepted/Recurrence.java"));
        List<HeldProgram> sent = authors.stream()
                .map(author -> HeldProgram.send(author, "josephus", "java", source))
                .toList();
        double busy = p99OfVerdicts(attempts.subList(STUDENTS_WITH_OUTPUTS, attempts.size()));
        assertThat(sent)
                .filteredOn(one -> one.student().get(one.path()).field("status").equals("pending"))
                .hasSizeGreaterThanOrEqualTo(QUEUED);
        assertThat(sent.get(0).result()).isEqualTo("AC 100");
        row(
                "p99 of an output's verdict, with over " + QUEUED + " programs queued",
                busy,
                String.format(Locale.ROOT, "%.1f ms with none", idle),
                100);
    }

    private static double p99OfVerdicts(List<HeldAttempt> attempts) {
        List<Double> times = attempts.stream()
                .flatMap(attempt -> ServerBenchmark.timeTenOutputs(attempt).stream())
                .sorted()
                .toList();
        return times.get(times.size() * 99 / 100);
    }
}
