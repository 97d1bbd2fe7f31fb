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
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.lang3.StringUtils;

/** Measures the opening of a contest, when all come at once. The method is in docs/performance.md. */
final class OpeningBenchmark {
    private static final int STUDENTS = 2000;
    private static final int WATCHERS = 200;
    private static final int AIM_SECONDS = 7;

    private OpeningBenchmark() {}

    static void run(Path folder) throws Exception {
        try (Term term = Term.start(folder.resolve("opening"), STUDENTS)) {
            Match first = announce(term, "task0");
            Match second = announce(term, "task1");
            await().atMost(Duration.ofMinutes(10))
                    .pollInterval(Duration.ofSeconds(1))
                    .until(() -> term.count("""
                            select count(*) from (select from cases where pooled group by revision_id
                                                  having count(*) >= %d) filled""".formatted(STUDENTS)) == 2);
            System.out.println("\n| A contest opens | All have answered in | Ratio to the aim |\n|---|---|---|");
            print("The first after a start", open(term, first, "task0"));
            print("The next", open(term, second, "task1"));
        }
    }

    private static Match announce(Term term, String problem) {
        return term.room
                .contest(problem)
                .atMinute("starts_at", 24 * 60 + 15)
                .atMinute("ends_at", 3000)
                .save();
    }

    private static void print(String name, double seconds) {
        System.out.printf(Locale.ROOT, "| %s | %.1f s | %.2f |%n", name, seconds, seconds / AIM_SECONDS);
    }

    /** Gives the seconds until the last verdict. */
    private static double open(Term term, Match match, String problem) throws Exception {
        match.with("starts_at", Instant.now().toString()).save();
        try (Wires watchers = new Wires(term.server.address(), WATCHERS)) {
            for (int wire = 0; wire < WATCHERS; wire++) {
                watchers.send(wire, Wires.get("/api/v1/" + match.path() + "/leaderboard/events", "s" + wire));
            }
            watchers.awaitOnAll("\"next\":null}\n\n");
            String lastNews = problem + "-alias-of-";
            CompletableFuture<Void> watching =
                    CompletableFuture.runAsync(() -> Uncheck.run(() -> watchers.awaitOnAll(lastNews)));

            long started = System.nanoTime();
            Exchanges.run(
                    term.server.address(),
                    IntStream.range(0, STUDENTS)
                            .mapToObj(n -> student("s" + n, match, problem))
                            .toList());
            double seconds = Benchmark.millisSince(started) / 1000;

            // A stream that brings a new alias has kept up. Two are taken, since nobody sees their own.
            for (String leader : match.board(term.admin).each("username").subList(0, 2)) {
                new Client(term.server.address(), leader, leader)
                        .send("PUT", "me/alias", Client.json("alias", lastNews + leader))
                        .expect(200);
            }
            watching.get(15, TimeUnit.SECONDS);
            assertThat(term.count(
                            "select count(distinct participant_id) from attempts a join contests k on k.id = contest_id where solved and k.slug = '"
                                    + match.slug() + "'"))
                    .isEqualTo(STUDENTS);
            return seconds;
        }
    }

    /** Opens an attempt, downloads its input, and sends that back, which is right. */
    private static Exchanges.Script student(String token, Match match, String problem) {
        return new Exchanges.Script() {
            private int step;
            private String attempt;

            @Override
            public byte[] next(String answer) {
                return switch (step++) {
                    case 0 ->
                        Exchanges.post("/api/v1/problems/" + problem + "/attempts?contest=" + match.slug(), token, "");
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
