package dev.umpire.benchmark;

import static dev.umpire.benchmark.Benchmark.median;
import static dev.umpire.benchmark.Benchmark.millisSince;
import static dev.umpire.benchmark.Benchmark.residentMegabytes;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.umpire.testing.Client;
import dev.umpire.testing.HeldAttempt;
import dev.umpire.testing.Josephus;
import dev.umpire.testing.Reply;
import dev.umpire.testing.ServerProcess;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Measures starts, memory and lone verdicts beside the bare baseline. The method is in docs/performance.md. */
final class ServerBenchmark {
    private static final int STARTS = 3;
    private static final int LATER_STARTS = 5;
    private static final int STUDENTS = 100;
    private static final int TRIES = 10;
    private static final int COLD_REQUESTS = 100;

    /** What one server gave; times in milliseconds. */
    private record Figures(double idleMegabytes, List<Double> requests, double usedMegabytes) {}

    private final Path folder;

    private ServerBenchmark(Path folder) {
        this.folder = folder;
    }

    static void run(Path folder) throws IOException {
        new ServerBenchmark(folder).compare();
    }

    private void compare() throws IOException {
        double first = median(IntStream.range(0, STARTS).mapToObj(i -> timeToReady(umpire("first" + i, ""), serve())));
        double bundled = median(IntStream.range(0, STARTS)
                .mapToObj(i -> timeToReady(umpire("bundled" + i, "bundled"), serve())));
        makeClassArchive("first0");
        List<Double> later = new ArrayList<>();
        List<Double> laterWithoutArchive = new ArrayList<>();
        List<Double> bareStarts = new ArrayList<>();
        List<Double> bareWithArchive = new ArrayList<>();
        Figures bare;
        try (Baseline baseline = new Baseline(folder)) {
            Map<String, String> archived = baseline.settingsWithClassArchive();
            // The four take turns, since the machine's speed drifts.
            for (int round = 0; round < LATER_STARTS; round++) {
                later.add(timeToReady(umpire("first0", ""), serve()));
                bareStarts.add(timeToReady(baseline.settings(), Baseline.COMMAND));
                laterWithoutArchive.add(timeToReady(umpire("first1", ""), serve()));
                bareWithArchive.add(timeToReady(archived, Baseline.COMMAND));
            }
            bare = measure(baseline.settings(), Baseline.COMMAND, ServerBenchmark::insertRows);
        }
        Figures umpire = measure(umpire("first0", ""), serve(), ServerBenchmark::submitOutputs);

        double bareStart = seconds(bareStarts);
        System.out.println("\n| Figure | Umpire | Baseline | Ratio |\n|---|---|---|---|");
        row("First start", "s", first / 1000, bareStart);
        row("First start, unpacking the bundled PostgreSQL", "s", bundled / 1000, bareStart);
        row("Later start, only Umpire with a class archive", "s", seconds(later), bareStart);
        row("Later start, neither with one", "s", seconds(laterWithoutArchive), bareStart);
        row("Later start, both with one", "s", seconds(later), seconds(bareWithArchive));
        row("Resident memory, idle after a start", "MB", umpire.idleMegabytes(), bare.idleMegabytes());
        row("Resident memory, idle after the requests", "MB", umpire.usedMegabytes(), bare.usedMegabytes());
        for (int count : List.of(COLD_REQUESTS, STUDENTS * TRIES)) {
            row(
                    "Verdict, median of the first " + count,
                    "ms",
                    median(umpire.requests().stream().limit(count)),
                    median(bare.requests().stream().limit(count)));
        }
    }

    private static List<String> serve() {
        return List.of(ServerProcess.LAUNCHER, "serve");
    }

    private Map<String, String> umpire(String data, String postgres) {
        Map<String, String> settings = ServerProcess.settings(folder.resolve(data));
        settings.remove("UMPIRE_POOL_SIZE");
        settings.put("UMPIRE_POSTGRES_BIN", postgres);
        return settings;
    }

    /** A server does this by itself after a minute. Here it is told not to wait. */
    private void makeClassArchive(String data) {
        Map<String, String> settings = umpire(data, "");
        settings.put("UMPIRE_JAVA_OPTS", "-Dumpire.archive.delay=1");
        try (ServerProcess server = ServerProcess.start(settings, serve())) {
            server.anybody().get("/q/health/ready").expect(200);
            await().atMost(Duration.ofMinutes(3))
                    .until(() -> Files.exists(folder.resolve(data).resolve("class-archive/server.jsa")));
        }
    }

    private static double seconds(List<Double> millis) {
        return median(millis.stream()) / 1000;
    }

    private static Figures measure(
            Map<String, String> settings, List<String> command, Function<Client, List<Double>> load) {

        try (ServerProcess server = ServerProcess.start(settings, command)) {
            server.anybody().get("/q/health/ready").expect(200);
            double idle = residentMegabytes(server);
            List<Double> requests = load.apply(server.anybody());
            return new Figures(idle, requests, residentMegabytes(server));
        }
    }

    private static double timeToReady(Map<String, String> settings, List<String> command) {
        long started = System.nanoTime();
        try (ServerProcess server = ServerProcess.start(settings, command)) {
            server.anybody().get("/q/health/ready").expect(200);
            return millisSince(started);
        }
    }

    private static List<Double> submitOutputs(Client anybody) {
        List<Double> times = new ArrayList<>();
        for (int student = 0; student < STUDENTS; student++) {
            times.addAll(timeTenOutputs(anybody.register("student" + student).open("josephus", "large")));
        }
        assertThat(anybody.get("leaderboard?limit=1000").json().findValuesAsText("submissions"))
                .hasSize(STUDENTS)
                .containsOnly(Integer.toString(TRIES));
        return times;
    }

    /** Nine that are wrong in their last line, and then the right one. */
    static List<Double> timeTenOutputs(HeldAttempt attempt) {
        List<Double> times = new ArrayList<>();
        String answer = Josephus.solve(attempt.input());
        for (int left = TRIES - 1; left >= 0; left--) {
            String output = left == 0 ? answer : answer.stripTrailing() + left + "\n";
            long started = System.nanoTime();
            Reply reply = attempt.submit(output);
            times.add(millisSince(started));
            assertThat(reply.expect(201).field("verdict")).isEqualTo(left == 0 ? "AC" : "WA");
        }
        return times;
    }

    private static List<Double> insertRows(Client anybody) {
        List<Double> times = new ArrayList<>();
        for (int row = 0; row < STUDENTS * TRIES; row++) {
            long started = System.nanoTime();
            Reply reply = anybody.post("/notes", "12345\n".repeat(10));
            times.add(millisSince(started));
            reply.expect(200);
        }
        assertThat(anybody.get("/notes").text()).isEqualTo(Integer.toString(times.size()));
        return times;
    }

    private static void row(String name, String unit, double umpire, double baseline) {
        String value = (unit.equals("MB") ? "%.0f " : "%.1f ") + unit;
        System.out.printf(
                Locale.ROOT,
                "| %s | " + value + " | " + value + " | %.2f |%n",
                name,
                umpire,
                baseline,
                umpire / baseline);
    }
}
