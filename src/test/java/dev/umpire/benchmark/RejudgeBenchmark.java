package dev.umpire.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.umpire.platform.DataFolder;
import dev.umpire.platform.Environment;
import dev.umpire.platform.postgres.PrivateCluster;
import dev.umpire.run.Limits;
import dev.umpire.run.Program;
import dev.umpire.run.build.Builder;
import dev.umpire.run.build.Source;
import dev.umpire.run.build.Toolchain;
import dev.umpire.run.sandbox.TrustedRunner;
import dev.umpire.testing.Client;
import dev.umpire.testing.Josephus;
import dev.umpire.testing.Reply;
import dev.umpire.testing.ServerProcess;
import dev.umpire.testing.Setter;
import dev.umpire.testing.SmallPackage;
import java.io.Closeable;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Previews a rejudge of 10,000 outputs on 2,000 cases, beside the time that the reference takes by itself. */
final class RejudgeBenchmark {
    private static final int CASES = 2000;
    private static final int OUTPUTS_PER_CASE = 5;
    private static final int BARE_RUNS = 200;

    /** The faulty revision counts from 0, so every answer changes. */
    private static final String JAVA_REFERENCE = """
            public class Solve {
                public static void main(String[] arguments) throws Exception {
                    String[] words = new String(System.in.readAllBytes()).split("\\n");
                    for (int test = 1; test < words.length; test += 2) {
                        long n = Long.parseLong(words[test]), k = Long.parseLong(words[test + 1]), winner = 0;
                        for (long i = 1; i <= n; i++) winner = (winner + k) %% i;
                        System.out.println(winner + %d);
                    }
                }
            }""";

    private static final String C_REFERENCE = """
            #include <stdio.h>
            int main(void) {
                long n, k;
                for (scanf("%%*d"); scanf("%%ld %%ld", &n, &k) == 2;) {
                    long winner = 0;
                    for (long i = 1; i <= n; i++) winner = (winner + k) %% i;
                    printf("%%ld\\n", winner + %d);
                }
            }""";

    private static final String C_VALIDATOR = """
            #include <stdio.h>
            int main(int count, char **arguments) {
                FILE *answer = fopen(arguments[2], "r");
                long expected, found;
                while (fscanf(answer, "%ld", &expected) == 1)
                    if (scanf("%ld", &found) != 1 || found != expected) return 43;
                return 42;
            }""";

    /** One student a case, whose last output is the right one, and all of whose outputs the faulty answer rejected. */
    private static final String STORE = """
            with given (slug, name, input, answer, faulty) as (values (?, ?, ?::bytea, ?::bytea, ?::bytea)),
            problem as (select p.* from problems p, given where p.slug = given.slug),
            account as (insert into accounts (username, name, role, created_at)
                        select name, name, 'STUDENT', now() from given returning id),
            made as (insert into cases (revision_id, part, seed, pooled, input_size, input_bytes, answer_size, answer_bytes)
                     select published_revision_id, 'main', account.id, false, length(input), input, length(faulty), faulty
                     from problem, account, given returning id),
            attempt as (insert into attempts (participant_id, problem_id, part, case_id, opened_at, solved, tries, tries_used,
                                              tries_held)
                        select account.id, problem.id, 'main', made.id, now(), false, 10, %1$d, 0
                        from account, problem, made returning id),
            sent as (insert into submissions (account_id, attempt_id, submitted_at, digest, content_size, content_bytes,
                                              kind, participant_id, problem_id, by_staff, part)
                     select account.id, attempt.id, now(), sha256(output), length(output), output,
                            'OUTPUT', account.id, problem.id, false, 'main'
                     from problem, account, attempt, given, generate_series(%1$d - 1, 0, -1) as digits,
                          lateral (select repeat('9', digits)::bytea || answer as output) wrong
                     returning id)
            insert into judgements (submission_id, revision_id, is_current, verdict, score, judged_at)
            select sent.id, published_revision_id, true, 'WA', 0, now() from sent, problem""".formatted(OUTPUTS_PER_CASE);

    private final Path folder;
    private final Client admin;
    private final String database;

    private RejudgeBenchmark(Path folder, Client admin, String database) {
        this.folder = folder;
        this.admin = admin;
        this.database = database;
    }

    static void run(Path folder) throws Exception {
        DataFolder data = new DataFolder(folder.resolve("rejudge-database"));
        try (Closeable claim = data.claim();
                PrivateCluster cluster = PrivateCluster.start(Environment.system(), data)) {
            Map<String, String> settings = ServerProcess.settings(folder.resolve("rejudge"));
            settings.put("UMPIRE_DB_URL", cluster.jdbcUrl());
            settings.put("UMPIRE_ADMIN_PASSWORD", Client.PASSWORD);
            try (ServerProcess server = ServerProcess.start(settings)) {
                RejudgeBenchmark benchmark = new RejudgeBenchmark(
                        folder, server.anybody().signIn("admin", Client.PASSWORD), cluster.jdbcUrl());
                System.out.println(
                        "\n| Rejudge | Preview | Reference alone | Ratio to that plus a minute | Applying |\n|---|---|---|---|---|");
                benchmark.row("Reference in Java", "Solve.java", JAVA_REFERENCE, false);
                benchmark.row("Reference in C", "solve.c", C_REFERENCE, false);
                benchmark.row("Reference and output validator in C", "solve.c", C_REFERENCE, true);
            }
        }
    }

    private void row(String name, String file, String source, boolean ownValidator) throws Exception {
        String reference = "submissions/accepted/" + file;
        SmallPackage problem = new SmallPackage(folder)
                .remove("data", "submissions")
                .generator("printf '1\\n1000\\n%s\\n' $(($1 % 1000000000 + 1))")
                .file(
                        "umpire.yaml",
                        "reference: " + reference
                                + "\nparts: [{name: main, points: 100, generator: 'generators/make {seed}'}]")
                .file(reference, source.formatted(0));
        if (ownValidator) {
            problem.file("output_validator/validate.c", C_VALIDATOR);
        }
        Setter setter = new Setter(admin, problem);
        store(setter.release());
        problem.file(reference, source.formatted(1));
        setter.release();

        long started = System.nanoTime();
        String rejudge = "rejudges/"
                + admin.post(setter.path() + "/rejudges", "").expect(202).field("id");
        Reply preview = await().atMost(Duration.ofMinutes(20))
                .pollInterval(Duration.ofMillis(500))
                .until(() -> admin.get(rejudge), reply -> reply.field("status").equals("ready"));
        double previewing = secondsSince(started);
        assertThat(preview.json().get("done").asInt()).isEqualTo(CASES * OUTPUTS_PER_CASE);
        assertThat(preview.json().get("changes").findValuesAsText("after"))
                .hasSize(CASES)
                .containsOnly("AC");
        started = System.nanoTime();
        admin.post(rejudge + "/apply", "").expect(200);
        double applying = secondsSince(started);
        // Applying has queued a hint for each wrong output, and those would be looked for beside the next row.
        execute("update judgements set hint_pending = false");
        double bare = bareSeconds(problem.folder().resolve(reference));
        System.out.printf(
                Locale.ROOT,
                "| %s | %.0f s | %.0f s | %.2f | %.1f s |%n",
                name,
                previewing,
                bare,
                previewing / (bare + 60),
                applying);
    }

    private static String input(int number) {
        Random random = new Random(number);
        return IntStream.range(0, 10)
                .mapToObj(i -> (1 + random.nextInt(1000)) + "\n" + (1 + random.nextInt(1000)) + "\n")
                .collect(Collectors.joining("", "10\n", ""));
    }

    private void store(String slug) throws SQLException {
        try (Connection connection = DriverManager.getConnection(database);
                PreparedStatement insert = connection.prepareStatement(STORE)) {
            for (int number = 0; number < CASES; number++) {
                String answer = Josephus.solve(input(number));
                String faulty = answer.lines()
                        .map(line -> (Integer.parseInt(line) - 1) + "\n")
                        .collect(Collectors.joining());
                insert.setString(1, slug);
                insert.setString(2, slug + "-" + number);
                insert.setBytes(3, input(number).getBytes(UTF_8));
                insert.setBytes(4, answer.getBytes(UTF_8));
                insert.setBytes(5, faulty.getBytes(UTF_8));
                insert.addBatch();
            }
            insert.executeBatch();
        }
        // Autovacuum would do this at some moment, and the plans must not depend on which.
        execute("analyze submissions, judgements, attempts");
    }

    private void execute(String sql) throws SQLException {
        try (Connection connection = DriverManager.getConnection(database);
                PreparedStatement statement = connection.prepareStatement(sql)) {
            statement.execute();
        }
    }

    /** The same command as the server's, one run after another, with no sandbox and no shell. */
    private double bareSeconds(Path source) throws Exception {
        Path work = Files.createTempDirectory(folder, "bare");
        Limits limits = Limits.of(Duration.ofMinutes(1), 2L << 30, 64 << 20);
        Program program = new Builder(work, new Toolchain(new TrustedRunner(), work), limits, text -> text)
                .build(new Source("reference", source), limits.memoryBytes());
        File input = Files.writeString(work.resolve("input"), input(0)).toFile();
        long started = System.nanoTime();
        for (int run = 0; run < BARE_RUNS; run++) {
            Process process = new ProcessBuilder(program.command())
                    .redirectInput(input)
                    .redirectOutput(work.resolve("output").toFile())
                    .start();
            assertThat(process.waitFor()).isZero();
        }
        return secondsSince(started) * CASES / BARE_RUNS;
    }

    private static double secondsSince(long started) {
        return (System.nanoTime() - started) / 1e9;
    }
}
