package dev.umpire.benchmark;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.umpire.platform.DataFolder;
import dev.umpire.platform.Environment;
import dev.umpire.platform.postgres.PrivateCluster;
import dev.umpire.testing.Client;
import dev.umpire.testing.HeldAttempt;
import dev.umpire.testing.ServerProcess;
import dev.umpire.testing.SmallPackage;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Measures the database's bytes for cases of random integers, and whether compression slows their downloads. The method
 * is in docs/performance.md.
 */
final class StorageBenchmark {
    private static final int CASES = 200;
    private static final int DOWNLOADS = 2000;
    private static final int WARM_UP_ROUNDS = 2;
    private static final int ROUNDS = 5;

    private static final String STUDENTS = """
            with made as (insert into accounts (username, name, role, created_at)
                          select 's' || n, 'Student', 'STUDENT', now() from generate_series(0, %d) n returning *)
            insert into tokens (account_id, digest, created_at)
                select id, encode(sha256(convert_to(username, 'UTF8')), 'hex'), now() from made""".formatted(CASES - 1);

    /** Tables, TOAST and indexes as the server left them, with the dead rows of cases that were given out. */
    private static final String SHARE = """
            select (pg_total_relation_size('cases') + pg_total_relation_size('chunks')) / sum(input_size) from cases""";

    /** Stores an input uncompressed, in its row or as one chunk. */
    private static final String MAKE_RAW = """
            with input as (select ?::bytea as raw, c.* from cases c join attempts a on a.case_id = c.id where a.id = ?),
            in_row as (update cases c set input_bytes = raw from input where c.id = input.id and c.input_chunks is null)
            update chunks set bytes = raw, size = null from input where content = input_chunks""";

    private StorageBenchmark() {}

    @SuppressWarnings("try") // The claim only has to be held.
    static void run(Path folder) throws Exception {
        System.out.println("\n| A case of random integers | Database bytes to input (aim 0.55) | 2,000 downloads"
                + " | The same, stored raw |\n|---|---|---|---|");
        for (int integers : List.of(1000, 10_000)) {
            Path home = folder.resolve("storage-" + integers);
            new SmallPackage(home.resolve("problems"), "integers")
                    .generator(("awk -v seed=$(($1 %% 2000000000)) 'BEGIN { srand(seed);"
                                    + " for (i = 0; i < %d; i++) printf \"%%d \", rand() * 1e9 }'")
                            .formatted(integers))
                    .reference("cksum");
            DataFolder data = new DataFolder(home.resolve("database"));
            Map<String, String> settings = ServerProcess.settings(home.resolve("server"));
            try (Closeable claim = data.claim();
                    PrivateCluster cluster = PrivateCluster.start(Environment.system(), data);
                    Connection database = DriverManager.getConnection(cluster.jdbcUrl())) {
                settings.put("UMPIRE_DB_URL", cluster.jdbcUrl());
                settings.put("UMPIRE_PROBLEMS", home.resolve("problems").toString());
                settings.put("UMPIRE_POOL_SIZE", "10");
                settings.put("UMPIRE_RATE_LIMITS", "off");
                try (ServerProcess server = ServerProcess.start(settings)) {
                    measure(server, database, integers);
                }
            }
        }
    }

    private static void measure(ServerProcess server, Connection database, int integers) throws Exception {
        try (PreparedStatement students = database.prepareStatement(STUDENTS)) {
            students.execute();
        }
        List<HeldAttempt> attempts = IntStream.range(0, CASES)
                .mapToObj(n -> new Client(server.address(), "s" + n, "s" + n).open("integers"))
                .toList();
        await().atMost(Duration.ofMinutes(1))
                .until(() -> number(database, "select count(*) from cases where pooled") >= 10);
        double share = number(database, SHARE);
        try (PreparedStatement raw = database.prepareStatement(MAKE_RAW)) {
            for (HeldAttempt attempt : attempts.subList(CASES / 2, CASES)) {
                String input = attempt.input();
                raw.setBytes(1, input.getBytes(US_ASCII));
                raw.setLong(2, Long.parseLong(attempt.id()));
                raw.execute();
                assertThat(attempt.input()).isEqualTo(input);
            }
        }
        List<Double> compressed = new ArrayList<>();
        List<Double> raw = new ArrayList<>();
        for (int round = 0; round < WARM_UP_ROUNDS + ROUNDS; round++) {
            compressed.add(download(server, attempts, 0));
            raw.add(download(server, attempts, CASES / 2));
        }
        System.out.printf(
                Locale.ROOT,
                "| %,d integers, %.0f kB | %.2f | %.2f s | %.2f s |%n",
                integers,
                number(database, "select avg(input_size) / 1000 from cases"),
                share,
                Benchmark.median(compressed.stream().skip(WARM_UP_ROUNDS)),
                Benchmark.median(raw.stream().skip(WARM_UP_ROUNDS)));
    }

    /** Returns the seconds in which all connections get an input, from the half of the attempts that begins at {@code first}. */
    private static double download(ServerProcess server, List<HeldAttempt> attempts, int first) throws IOException {
        List<Exchanges.Script> scripts = IntStream.range(0, DOWNLOADS)
                .map(n -> first + n % (CASES / 2))
                .<Exchanges.Script>mapToObj(n -> answer -> {
                    if (answer == null) {
                        return Wires.get("/api/v1/attempts/" + attempts.get(n).id() + "/input", "s" + n);
                    }
                    assertThat(Exchanges.body(answer, 200)).endsWith(" ");
                    return null;
                })
                .toList();
        long started = System.nanoTime();
        Exchanges.run(server.address(), scripts);
        return Benchmark.millisSince(started) / 1000;
    }

    private static double number(Connection database, String query) throws SQLException {
        try (PreparedStatement select = database.prepareStatement(query);
                ResultSet row = select.executeQuery()) {
            assertThat(row.next()).isTrue();
            return row.getDouble(1);
        }
    }
}
