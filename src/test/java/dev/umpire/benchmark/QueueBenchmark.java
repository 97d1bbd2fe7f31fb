package dev.umpire.benchmark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.umpire.platform.DataFolder;
import dev.umpire.testing.Client;
import dev.umpire.testing.HeldProgram;
import dev.umpire.testing.ServerProcess;
import dev.umpire.testing.SmallPackage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Measures what the queue costs a program, and what sleeping programs cost a classmate. The method is in docs/performance.md. */
final class QueueBenchmark {
    private static final int CORES = Runtime.getRuntime().availableProcessors();
    private static final int CASES = 25;
    private static final int ROUNDS = 5;
    private static final int CROWD = 100;
    private static final double AIM = 1.5;
    private static final String SLEEPS = "import time\ntime.sleep(4)\n" + HeldProgram.ECHO;
    private static final String COMPUTES = "sum(range(3_000_000))\n" + HeldProgram.ECHO;

    private final ServerProcess server;
    private final Path pidFile;
    private final Client anybody;
    private int students;

    private QueueBenchmark(ServerProcess server, DataFolder data) {
        this.pidFile = data.postgres().resolve("cluster/postmaster.pid");
        this.server = server;
        this.anybody = server.anybody();
    }

    static void run(Path folder) throws IOException {
        Path problems = folder.resolve("problems");
        SmallPackage many = new SmallPackage(problems, "many")
                .problemYaml("limits: {time_limit: 2}\n")
                .remove("umpire.yaml");
        IntStream.range(1, CASES).mapToObj(Integer::toString).forEach(n -> many.secret(n, n));
        new SmallPackage(problems, "one").remove("umpire.yaml", "data/sample").secret("1", "1");
        // The other languages' self-tests and caches would run beside the first measurement.
        Map<String, String> settings = ServerProcess.settings(folder.resolve("data"));
        settings.putAll(Map.of(
                "UMPIRE_PROBLEMS", problems.toString(),
                "UMPIRE_RATE_LIMITS", "off",
                "UMPIRE_LANGUAGES",
                        Path.of("src/test/languages").toAbsolutePath().toString()));
        try (ServerProcess server = ServerProcess.start(settings)) {
            QueueBenchmark benchmark = new QueueBenchmark(server, new DataFolder(folder.resolve("data")));
            List<Client> crowd =
                    Stream.generate(benchmark::student).limit(CROWD).toList();
            System.out.println("\n| Figure | Measured | Baseline | Aim | Ratio to the aim |\n|---|---|---|---|---|");
            judgeOneEach(crowd);
            benchmark.costOfAProgram(crowd);
            benchmark.besideSleepers();
        }
    }

    private Client student() {
        return anybody.register("student" + ++students);
    }

    /** Asks about the last program first, so that waiting costs the server next to nothing. */
    private static void judgeOneEach(List<Client> crowd) {
        List<HeldProgram> sent = crowd.stream()
                .map(student -> HeldProgram.python(student, "one", HeldProgram.ECHO))
                .toList();
        sent.get(sent.size() - 1).judged();
        assertThat(sent).extracting(HeldProgram::result).containsOnly("AC 100");
    }

    private void costOfAProgram(List<Client> crowd) throws IOException {
        ProcessHandle java = ProcessHandle.of(server.pid()).orElseThrow();
        Duration serverBefore = cpuTime(java);
        Duration databaseBefore = cpuTimeOfPostgres();
        judgeOneEach(crowd);
        System.out.printf(
                Locale.ROOT,
                "| The server's CPU time for a program of one case | %.1f ms | | | |%n| PostgreSQL's | %.1f ms | | | |%n",
                cpuTime(java).minus(serverBefore).toMillis() / (double) CROWD,
                cpuTimeOfPostgres().minus(databaseBefore).toMillis() / (double) CROWD);
    }

    private void besideSleepers() {
        Client classmate = student();
        double alone = secondsToVerdict(classmate);
        List<HeldProgram> sleepers = Stream.generate(() -> HeldProgram.python(student(), "many", SLEEPS))
                .limit(CORES)
                .toList();
        await().until(() -> sleepers.stream().allMatch(QueueBenchmark::isRunning));
        double beside = secondsToVerdict(classmate);
        assertThat(sleepers).allMatch(QueueBenchmark::isRunning);
        System.out.printf(
                Locale.ROOT,
                "| A classmate's wait while %d programs sleep 4 s on every case | %.2f s | %.2f s with none | %s times | %.2f |%n",
                CORES,
                beside,
                alone,
                AIM,
                beside / alone / AIM);
    }

    private static boolean isRunning(HeldProgram program) {
        return program.student().get(program.path() + "/cases").field("stage").equals("running");
    }

    private static double secondsToVerdict(Client student) {
        return Benchmark.median(Stream.generate(() -> HeldProgram.python(student, "many", COMPUTES))
                .limit(ROUNDS)
                .map(sent -> {
                    assertThat(sent.result()).isEqualTo("AC 100");
                    return ProgramBenchmark.millisToVerdict(sent) / 1e3;
                }));
    }

    /** The process's own, without its children's. */
    private static Duration cpuTime(ProcessHandle process) {
        return process.info().totalCpuDuration().orElse(Duration.ZERO);
    }

    private Duration cpuTimeOfPostgres() throws IOException {
        long postmaster = Long.parseLong(Files.readAllLines(pidFile).get(0));
        return ProcessHandle.of(postmaster)
                .orElseThrow()
                .descendants()
                .map(QueueBenchmark::cpuTime)
                .reduce(Duration.ZERO, Duration::plus);
    }
}
