package dev.umpire.benchmark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.umpire.run.language.Commands;
import dev.umpire.run.language.Languages;
import dev.umpire.testing.Client;
import dev.umpire.testing.HeldProgram;
import dev.umpire.testing.ServerProcess;
import dev.umpire.testing.Shell;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.FilenameUtils;

/** Measures how many programs are judged in a minute, beside doing it by hand. The method is in docs/performance.md. */
final class LanguageBenchmark {
    /** A right program for Josephus, with the shell commands that build and run it by hand. */
    private record Entry(String name, String language, String file, String build, String run, double aim) {
        String source() throws IOException {
            return Files.readString(SOURCES.resolve(file));
        }
    }

    private static final Path SOURCES = Path.of("src/test/resources/josephus");
    private static final Entry CPP = new Entry(
            "C++ with `bits/stdc++.h`", "cpp", "winner.cpp", "c++ -std=gnu++20 -O2 winner.cpp", "./a.out", 2.5);
    private static final Entry JAVA = new Entry(
            "Java", "java", "Winner.java", "\"$JAVA_HOME/bin/javac\" Winner.java", "\"$JAVA_HOME/bin/java\" Winner", 2);
    private static final Entry PYTHON =
            new Entry("Python", "python3", "winner.py", "true", "/usr/bin/python3 winner.py", 0.95);
    private static final List<Entry> ENTRIES = List.of(CPP, JAVA, PYTHON);

    private static final int CORES = Runtime.getRuntime().availableProcessors();
    private static final int FOR_EACH_CORE = 8;
    private static final int ROUNDS = 3;
    private static final int CROWD = 100;
    private static final int CROWD_AIM_SECONDS = 60;

    private final Path folder;
    private final List<Client> students;

    private LanguageBenchmark(Path folder, List<Client> students) {
        this.folder = folder;
        this.students = students;
    }

    static void run(Path folder) throws Exception {
        Path problems = folder.resolve("problems");
        FileUtils.copyDirectory(
                new File("problems/josephus"), problems.resolve("josephus").toFile());
        Path data = folder.resolve("data");
        Map<String, String> settings = ServerProcess.settings(data);
        settings.putAll(Map.of("UMPIRE_PROBLEMS", problems.toString(), "UMPIRE_RATE_LIMITS", "off"));
        try (ServerProcess server = ServerProcess.start(settings)) {
            LanguageBenchmark benchmark = new LanguageBenchmark(
                    folder,
                    IntStream.range(0, Math.max(CROWD, CORES * FOR_EACH_CORE))
                            .mapToObj(number -> server.anybody().register("student" + number))
                            .toList());
            awaitCaches(benchmark.students.get(0), data.resolve("cache/languages"));
            await().atMost(Duration.ofMinutes(3)).until(() -> Files.exists(data.resolve("class-archive/server.jsa")));
            benchmark.secondsToJudge(ENTRIES);
            double crowd = benchmark.secondsToJudge(IntStream.range(0, CROWD)
                    .mapToObj(n -> ENTRIES.get(n % ENTRIES.size()))
                    .toList());
            Path cases = benchmark.copyOfCases(data.resolve("cache"));
            System.out.println("\n| Programs a minute | Umpire | By hand | Ratio | Aim |\n|---|---|---|---|---|");
            for (Entry entry : ENTRIES) {
                benchmark.compare(entry, cases);
            }
            System.out.printf(
                    Locale.ROOT,
                    "%nOf %d programs at once, the last waits %.0f s, which is %.2f of the aim of %d s.%n",
                    CROWD,
                    crowd,
                    crowd / CROWD_AIM_SECONDS,
                    CROWD_AIM_SECONDS);
        }
    }

    /** A server makes its caches in its first minutes, and keeps them. */
    private static void awaitCaches(Client student, Path caches) {
        await().until(() -> {
            List<String> offered = student.get("languages").each("code");
            return offered.containsAll(ENTRIES.stream().map(Entry::language).toList())
                    && Languages.all().stream()
                            .filter(language -> offered.contains(language.code()) && Commands.hasCache(language))
                            .map(language -> caches.resolve(language.code()))
                            .allMatch(cache -> Files.exists(cache) && !Files.exists(cache.resolve("filling")));
        });
    }

    /** Copies the cases that the server has judged on, so that both sides run the same ones. */
    private Path copyOfCases(Path cache) throws IOException {
        Path cases = Files.createDirectory(folder.resolve("cases"));
        int number = 0;
        for (File input : FileUtils.listFiles(cache.toFile(), new String[] {"in"}, true)) {
            Files.copy(input.toPath(), cases.resolve(++number + ".in"));
            Files.copy(
                    Path.of(FilenameUtils.removeExtension(input.getPath()) + ".ans"), cases.resolve(number + ".ans"));
        }
        HeldProgram sent = HeldProgram.send(students.get(0), "josephus", PYTHON.language(), PYTHON.source());
        assertThat(sent.cases(sent.student()).json().required("cases")).hasSize(number);
        return cases;
    }

    private void compare(Entry entry, Path cases) throws IOException {
        int count = CORES * FOR_EACH_CORE;
        List<Double> judged = new ArrayList<>();
        List<Double> byHand = new ArrayList<>();
        for (int round = 0; round < ROUNDS; round++) {
            judged.add(60 * count / secondsToJudge(Collections.nCopies(count, entry)));
            byHand.add(60 * count / secondsByHand(entry, cases));
        }
        double ours = Benchmark.median(judged.stream());
        double theirs = Benchmark.median(byHand.stream());
        System.out.printf(
                Locale.ROOT,
                "| %s | %.0f | %.0f | %.2f | %s |%n",
                entry.name(),
                ours,
                theirs,
                ours / theirs,
                entry.aim());
    }

    /** Each program comes from another student, and has a text of its own. The time is by the server's clock. */
    private double secondsToJudge(List<Entry> entries) throws IOException {
        List<HeldProgram> sent = new ArrayList<>();
        for (Entry entry : entries) {
            String mark = (entry.equals(PYTHON) ? "# " : "// ") + UUID.randomUUID() + "\n";
            sent.add(HeldProgram.send(students.get(sent.size()), "josephus", entry.language(), entry.source() + mark));
        }
        // Asking after each in turn would take a few percent of the cores.
        await().atMost(Duration.ofMinutes(10))
                .pollInterval(Duration.ofSeconds(1))
                .until(() -> {
                    HeldProgram newest = sent.get(sent.size() - 1);
                    return newest.student().get(newest.path()).field("status").equals("judged");
                });
        assertThat(sent).extracting(HeldProgram::result).containsOnly("AC 100");
        Instant last =
                Collections.max(sent.stream().map(ProgramBenchmark::judgedAt).toList());
        return Duration.between(Instant.parse(sent.get(0).judged().field("submitted_at")), last)
                        .toMillis()
                / 1e3;
    }

    /** One loop for each core builds the program and runs it on every case. Only the last outputs are compared. */
    private double secondsByHand(Entry entry, Path cases) throws IOException {
        Path home = Files.createTempDirectory(folder, "by-hand");
        for (int core = 0; core < CORES; core++) {
            FileUtils.copyFileToDirectory(
                    SOURCES.resolve(entry.file()).toFile(),
                    home.resolve("core" + core).toFile());
        }
        String loops = """
                for core in "$0"/*; do
                    (cd "$core"; for n in $(seq %d); do
                        %s
                        for input in "$1"/*.in; do %s <"$input" >"${input##*/}.out"; done
                    done) &
                done
                wait""".formatted(FOR_EACH_CORE, entry.build(), entry.run());
        long started = System.nanoTime();
        Shell.run(Map.of(), "sh", "-c", loops, home.toString(), cases.toString())
                .exited(0);
        double seconds = Benchmark.millisSince(started) / 1e3;
        for (File answer : FileUtils.listFiles(cases.toFile(), new String[] {"ans"}, false)) {
            assertThat(home.resolve("core0").resolve(answer.getName().replace(".ans", ".in.out")))
                    .hasSameTextualContentAs(answer.toPath());
        }
        return seconds;
    }
}
