package dev.umpire.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.testing.Client;
import dev.umpire.testing.Reply;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Measures the gradebook of a large course. The method is in docs/performance.md. */
final class GradebookBenchmark {
    private static final int STUDENTS = 6000;
    private static final int AT_ONCE = 8;
    private static final int ROUNDS = 5;
    private static final int AIM_MILLIS = 1000;

    private GradebookBenchmark() {}

    static void run(Path folder) throws Exception {
        try (Term term = Term.start(folder, STUDENTS)) {
            Syllabus.addTo(term);
            Idleness.await(term.server);
            term.restart();
            Idleness.await(term.server);
            System.out.println("\n| Gradebooks | Time | Ratio to the aim |\n|---|---|---|");
            print("The first after a start", download(term));
            List<Double> anew = new ArrayList<>();
            List<Double> afterVerdict = new ArrayList<>();
            for (int round = 0; round < ROUNDS; round++) {
                changeTheSlipDays(term, round);
                anew.add(download(term));
                term.nextAttempt().submit("7").expect(201);
                afterVerdict.add(download(term));
            }
            print("One, after the slip days have changed", Benchmark.median(anew.stream()));
            print("One, after a verdict", Benchmark.median(afterVerdict.stream()));
            print(
                    "The preview of a change to the slip days",
                    Benchmark.median(Stream.generate(() -> preview(term)).limit(ROUNDS)));
            print(
                    "One, after a change to every assignment",
                    Benchmark.median(IntStream.range(0, ROUNDS).mapToObj(round -> {
                        // Each assignment counts its late days in the course's zone.
                        String zone = Client.json(
                                "title", "Algorithms", "time_zone", round % 2 == 0 ? "Europe/Paris" : "Asia/Tokyo");
                        term.admin.send("PUT", term.room.path(), zone).expect(200);
                        return download(term);
                    })));
            term.room.contest("task0").save();
            print("One, after a new assignment", download(term));
            crowd(term);
            System.out.printf("The course has %d submissions.%n", term.count("select count(*) from submissions"));
        }
    }

    private static void crowd(Term term) {
        double alone = Benchmark.median(Stream.generate(() -> browse(term)).limit(200));
        changeTheSlipDays(term, ROUNDS);
        ExecutorService staff = Executors.newFixedThreadPool(AT_ONCE);
        List<CompletableFuture<Double>> downloads = IntStream.range(0, AT_ONCE)
                .mapToObj(i -> CompletableFuture.supplyAsync(() -> download(term), staff))
                .toList();
        staff.shutdown();
        List<Double> meanwhile = new ArrayList<>();
        do {
            meanwhile.add(browse(term));
        } while (!staff.isTerminated());
        print(
                "The slowest of eight at once, after a change to the slip days",
                Collections.max(downloads.stream().map(CompletableFuture::join).toList()));
        System.out.printf(
                Locale.ROOT,
                "%nA student's request takes %.0f ms alone. During the eight: median %.0f ms, slowest %.0f ms. Memory: %.0f MB.%n",
                alone,
                Benchmark.median(meanwhile.stream()),
                Collections.max(meanwhile),
                Benchmark.residentMegabytes(term.server));
    }

    private static void changeTheSlipDays(Term term, int round) {
        Syllabus.setSlipDays(term, 4 + round % 2);
    }

    private static double preview(Term term) {
        long started = System.nanoTime();
        Reply reply = term.admin
                .post(term.room.path() + "/preview", Syllabus.policy(2))
                .expect(200);
        double millis = Benchmark.millisSince(started);
        assertThat(reply.json().get("lose").asInt()).isPositive();
        return millis;
    }

    private static double download(Term term) {
        long started = System.nanoTime();
        List<String> lines = term.room.gradebook("");
        double millis = Benchmark.millisSince(started);
        assertThat(lines).hasSize(1 + STUDENTS);
        return millis;
    }

    private static double browse(Term term) {
        long started = System.nanoTime();
        term.student(1).get("contests/final").expect(200);
        return Benchmark.millisSince(started);
    }

    private static void print(String name, double millis) {
        System.out.printf(Locale.ROOT, "| %s | %.0f ms | %.2f |%n", name, millis, millis / AIM_MILLIS);
    }
}
