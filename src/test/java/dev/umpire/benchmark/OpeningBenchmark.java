package dev.umpire.benchmark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.umpire.testing.Client;
import dev.umpire.testing.Match;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.lang3.StringUtils;

/** Measures the opening of a contest, when all come at once. The method is in docs/performance.md. */
final class OpeningBenchmark {
    private static final int STUDENTS = 2000;
    private static final int WATCHERS = 200;
    private static final int AIM_SECONDS = 15;
    private static final String PROBLEM = "task0";

    /** The leader gets this name at the end, so a stream that brings it has kept up. */
    private static final String LAST_NEWS = "The leader";

    private OpeningBenchmark() {}

    static void run(Path folder) throws Exception {
        try (Term term = Term.start(folder.resolve("opening"), STUDENTS)) {
            Match match = term.room
                    .contest(PROBLEM)
                    .atMinute("starts_at", 24 * 60 + 10)
                    .atMinute("ends_at", 3000)
                    .save();

            await().atMost(Duration.ofMinutes(5))
                    .pollInterval(Duration.ofSeconds(1))
                    .until(() -> term.count("select count(*) from cases where pooled") >= STUDENTS);
            match.with("starts_at", Instant.now().toString()).save();

            try (Wires watchers = new Wires(term.server.address(), WATCHERS)) {
                for (int wire = 0; wire < WATCHERS; wire++) {
                    watchers.send(wire, Wires.get("/api/v1/" + match.path() + "/leaderboard/events", "s" + wire));
                }
                watchers.awaitOnAll("\"next\":null}\n\n");
                CompletableFuture<Void> watching =
                        CompletableFuture.runAsync(() -> Uncheck.run(() -> watchers.awaitOnAll(LAST_NEWS)));

                long started = System.nanoTime();
                Exchanges.run(
                        term.server.address(),
                        IntStream.range(0, STUDENTS)
                                .mapToObj(n -> student("s" + n, match))
                                .toList());
                double seconds = Benchmark.millisSince(started) / 1000;

                String leader = match.board(term.admin).each("username").get(0);
                term.admin
                        .send("PATCH", "users/" + leader, Client.json("name", LAST_NEWS))
                        .expect(200);
                watching.join();
                assertThat(term.count(
                                "select count(distinct account_id) from attempts a join contests k on k.id = contest_id where solved and k.slug = '"
                                        + match.slug() + "'"))
                        .isEqualTo(STUDENTS);
                System.out.printf(
                        Locale.ROOT,
                        "%nA contest opens: %,d students have answered in %.1f s, which is %.2f of the aim.%n",
                        STUDENTS,
                        seconds,
                        seconds / AIM_SECONDS);
            }
        }
    }

    /** Opens an attempt, downloads its input, and sends that back, which is right. */
    private static Exchanges.Script student(String token, Match match) {
        return new Exchanges.Script() {
            private int step;
            private String attempt;

            @Override
            public byte[] next(String answer) {
                return switch (step++) {
                    case 0 ->
                        Exchanges.post("/api/v1/problems/" + PROBLEM + "/attempts?contest=" + match.slug(), token, "");
                    case 1 -> {
                        attempt = "/api/v1/attempts/"
                                + StringUtils.substringBetween(Exchanges.body(answer, 201), "\"id\":", ",");
                        yield Wires.get(attempt + "/input", token);
                    }
                    case 2 -> Exchanges.post(attempt + "/submissions", token, Exchanges.body(answer, 200));
                    default -> {
                        assertThat(Exchanges.body(answer, 201)).contains("\"AC\"");
                        yield null;
                    }
                };
            }
        };
    }
}
