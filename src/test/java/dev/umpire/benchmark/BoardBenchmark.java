package dev.umpire.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.testing.Classroom;
import dev.umpire.testing.HeldAttempt;
import dev.umpire.testing.Reply;
import dev.umpire.testing.ServerProcess;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Measures leaderboards and a roster. The method is in docs/performance.md. */
final class BoardBenchmark {
    /** What one size of course gave; the time in seconds. */
    private record Figures(double loading, PageLoad.Figures pages, double verdictsPerSecond, double megabytes) {}

    private static final int STUDENTS = 10_000;
    private static final int STREAMS = 500;
    private static final int TIMED_VERDICTS = 100;
    private static final int ROSTER_ROWS = 5000;
    private static final Duration WARM_UP = Duration.ofSeconds(30);
    private static final Duration MEASURED = Duration.ofSeconds(20);
    private static final Duration BETWEEN_VERDICTS = Duration.ofMillis(20);

    private BoardBenchmark() {}

    static void run(Path folder, Baseline baseline) throws Exception {
        Figures usual;
        double roster;
        double[] streams;
        try (Term term = Term.start(folder.resolve("term"), STUDENTS)) {
            roster = importRoster(term);
            usual = pages(term);
            streams = streams(term);
        }
        PageLoad.Figures bare = barePages(baseline, usual.pages().meanBytes());
        System.out.println(
                "\n| Pages | Median | p99 | A second | p99 to the baseline's | Verdicts a second | First page | Memory |\n|---|---|---|---|---|---|---|---|");
        System.out.printf(
                Locale.ROOT,
                "| Baseline, %d kB | %.1f ms | %.1f ms | %.0f | | | | |%n",
                bare.meanBytes() / 1000,
                bare.median(),
                bare.p99(),
                bare.perSecond());
        row("10,000 students", usual, bare);
        Figures large;
        try (Term term = Term.start(folder.resolve("large-term"), 10 * STUDENTS)) {
            large = pages(term);
        }
        row("100,000 students", large, bare);
        System.out.println("\n| Figure | Measured | Aim | Ratio to the aim |\n|---|---|---|---|");
        aim("p99 of a page", usual.pages().p99(), 10, " ms");
        aim(
                "Mean cost of a page at ten times the students, as a multiple",
                usual.pages().perSecond() / large.pages().perSecond(),
                2,
                "");
        aim("Its p99, likewise", large.pages().p99() / usual.pages().p99(), 2, "");
        aim("A verdict on 500 streams, median", streams[streams.length / 2], 250, " ms");
        aim("The slowest of " + TIMED_VERDICTS, streams[streams.length - 1], 250, " ms");
        aim("A roster of 5,000 new students", roster, 5, " s");
    }

    /** The first import since the server started. */
    private static double importRoster(Term term) {
        Classroom room = Classroom.open(term.admin, Instant::now);
        String file = IntStream.range(0, ROSTER_ROWS)
                .mapToObj(i -> "\"Student, Sample %1$d\",%1$08d,new%1$d@example.edu,Lab %2$d".formatted(i, i % 30))
                .collect(Collectors.joining("\r\n", "Name,Student ID,Email,Section\r\n", "\r\n"));
        long started = System.nanoTime();
        Reply report = room.roster(file);
        double seconds = (System.nanoTime() - started) / 1e9;
        assertThat(report.expect(200).json().get("join_links")).hasSize(ROSTER_ROWS);
        assertThat(room.gradebook("")).hasSize(1 + ROSTER_ROWS);
        return seconds;
    }

    /** Half the requests are for the top page, and half for the page around any student. 32 students ask. */
    private static Figures pages(Term term) throws Exception {
        long started = System.nanoTime();
        assertThat(term.student(0).get(Term.BOARD).expect(200).json().findValues("problem"))
                .hasSize(1000);
        double loading = (System.nanoTime() - started) / 1e9;
        List<byte[]> requests = IntStream.range(0, 2 * term.students)
                .mapToObj(i -> Wires.get(Term.BOARD + (i % 2 == 0 ? "" : "?around=s" + i / 2), "s" + i / 2 % 32))
                .toList();
        AtomicInteger verdicts = new AtomicInteger();
        ScheduledExecutorService solvers = Executors.newScheduledThreadPool(4);
        List<? extends Future<?>> solving = IntStream.range(0, 4)
                .mapToObj(i -> solvers.scheduleAtFixedRate(
                        () -> {
                            solve(term.nextAttempt());
                            verdicts.incrementAndGet();
                        },
                        i * BETWEEN_VERDICTS.toMillis(),
                        4 * BETWEEN_VERDICTS.toMillis(),
                        TimeUnit.MILLISECONDS))
                .toList();
        PageLoad.run(term.server.address(), requests, WARM_UP);
        int before = verdicts.get();
        PageLoad.Figures pages = PageLoad.run(term.server.address(), requests, MEASURED);
        double perSecond = (verdicts.get() - before) / (double) MEASURED.toSeconds();
        assertThat(solving).as("the solvers, which end only by a failure").noneMatch(Future::isDone);
        solvers.shutdown();
        assertThat(solvers.awaitTermination(1, TimeUnit.MINUTES)).isTrue();
        assertThat(term.submissionsOn(Term.BOARD)).isEqualTo(term.students * Term.SUBMISSIONS_EACH + verdicts.get());
        return new Figures(loading, pages, perSecond, Benchmark.residentMegabytes(term.server));
    }

    private static void solve(HeldAttempt attempt) {
        assertThat(attempt.submit("7").expect(201).text()).contains("\"AC\"");
    }

    /** From sending an output until the last stream has its student's row, in milliseconds and sorted. */
    private static double[] streams(Term term) throws IOException {
        try (Wires wires = new Wires(term.server.address(), STREAMS)) {
            for (int wire = 0; wire < STREAMS; wire++) {
                wires.send(wire, Wires.get(Term.BOARD + "/events", "s" + wire));
            }
            wires.awaitOnAll("\"next\":\"50\"}\n\n");
            double[] times = new double[TIMED_VERDICTS];
            for (int i = 0; i < times.length; i++) {
                HeldAttempt attempt = attemptOfNoWatcher(term);
                String pseudonym = attempt.student()
                        .get("me/alias")
                        .expect(200)
                        .json()
                        .at("/course_names/0/name")
                        .asText();
                long started = System.nanoTime();
                solve(attempt);
                wires.awaitOnAll("\"username\":\"" + pseudonym + "\"");
                times[i] = (System.nanoTime() - started) / 1e6;
            }
            Arrays.sort(times);
            return times;
        }
    }

    /** Students see their own row under another name than the others do. */
    private static HeldAttempt attemptOfNoWatcher(Term term) {
        return Stream.generate(term::nextAttempt)
                .filter(attempt -> Integer.parseInt(attempt.student().username().substring(1)) >= STREAMS)
                .findFirst()
                .orElseThrow();
    }

    private static PageLoad.Figures barePages(Baseline baseline, int bytes) throws IOException {
        List<byte[]> request = List.of(Wires.get("/notes/bytes/" + bytes, "none"));
        try (ServerProcess server = ServerProcess.start(baseline.settings(), Baseline.COMMAND)) {
            PageLoad.run(server.address(), request, WARM_UP);
            return PageLoad.run(server.address(), request, MEASURED);
        }
    }

    private static void row(String name, Figures figures, PageLoad.Figures bare) {
        PageLoad.Figures pages = figures.pages();
        System.out.printf(
                Locale.ROOT,
                "| %s | %.1f ms | %.1f ms | %.0f | %.2f | %.0f | %.1f s | %.0f MB |%n",
                name,
                pages.median(),
                pages.p99(),
                pages.perSecond(),
                pages.p99() / bare.p99(),
                figures.verdictsPerSecond(),
                figures.loading(),
                figures.megabytes());
    }

    private static void aim(String name, double measured, int aim, String unit) {
        System.out.printf(
                Locale.ROOT, "| %s | %.1f%s | %d%s | %.2f |%n", name, measured, unit, aim, unit, measured / aim);
    }
}
