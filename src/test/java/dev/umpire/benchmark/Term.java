package dev.umpire.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.umpire.platform.DataFolder;
import dev.umpire.platform.Environment;
import dev.umpire.platform.postgres.PrivateCluster;
import dev.umpire.testing.Classroom;
import dev.umpire.testing.Client;
import dev.umpire.testing.HeldAttempt;
import dev.umpire.testing.Match;
import dev.umpire.testing.ServerProcess;
import dev.umpire.testing.SmallPackage;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.IntStream;

/** A server with one course, whose students have each made 20 submissions to the 20 problems of one contest. */
final class Term implements AutoCloseable {
    static final String BOARD = "/api/v1/contests/final/leaderboard";
    static final int SUBMISSIONS_EACH = 20;

    /** The students who have an attempt open at a problem that they have not tried. */
    static final int SOLVERS = 7000;

    private static final int PROBLEMS = 20;
    static final int FIRST_ID = 1_000_000;

    /**
     * A tenth of the students solve every problem at once, so the top page has all 1,000 cells. The others try ten
     * problems twice or five problems four times, and the last try is right in two cases of three.
     */
    private static final String SEED = """
            set session_replication_role = replica;
            select setseed(0.5);
            insert into accounts (id, username, name, role, created_at)
                select {first} + n, 's' || n, 'Student ' || n, 'STUDENT', now() from generate_series(0, {students} - 1) n;
            insert into participants select id from accounts where id >= {first};
            insert into tokens (account_id, digest, created_at)
                select id, encode(sha256(convert_to(username, 'UTF8')), 'hex'), now() from accounts where id >= {first};
            insert into members
                select c.id, u.id, 'STUDENT', true, u.name, '', '', 'Lab ' || u.id % 30, u.username, ''
                from courses c, accounts u where u.id >= {first};
            create temporary table plan as
                select {first} + row_number() over () as id, n, p.id as problem, p.published_revision_id as revision, tries,
                       p.number = 20 / tries as open, now() - random() * interval '20 hours' - interval '1 hour' as at
                from generate_series(0, {students} - 1) n,
                     lateral (select case when n % 10 = 0 then 1 when n % 2 = 0 then 2 else 4 end as tries) style,
                     (select *, row_number() over (order by id) - 1 as number from problems) p
                where p.number < 20 / tries or (p.number = 20 / tries and n < 2 * {solvers});
            insert into cases (id, revision_id, part, seed, pooled, input_size, input_bytes, answer_size, answer_bytes)
                select id, revision, 'main', id, false, 1, '7', 1, '7' from plan;
            insert into attempts (id, participant_id, problem_id, part, case_id, opened_at, solved, tries, tries_used, tries_held,
                                  contest_id)
                select id, {first} + n, problem, 'main', id, at, false, 10, case when open then 0 else tries end, 0,
                       (select id from contests) from plan;
            create temporary table sent as
                select {first} + row_number() over () as submission, plan.*, try,
                       try = tries and (tries = 1 or random() < 0.67) as accepted
                from plan, generate_series(1, tries) try where not open;
            insert into submissions (id, account_id, attempt_id, submitted_at, digest, content_size, content_bytes,
                                     kind, participant_id, problem_id, contest_id, by_staff, part)
                select submission, {first} + n, id, at + try * interval '1 minute', int4send(try), 1, '7',
                       'OUTPUT', {first} + n, problem, (select id from contests), false, 'main' from sent;
            insert into judgements (id, submission_id, revision_id, is_current, verdict, score, judged_at)
                select submission, submission, revision, true, case when accepted then 'AC' else 'WA' end,
                       case when accepted then 100 else 0 end, at + try * interval '1 minute' from sent""";

    private final Deque<AutoCloseable> parts = new ArrayDeque<>();
    private final Queue<HeldAttempt> openAttempts = new ConcurrentLinkedQueue<>();
    final int students;
    ServerProcess server;
    Client admin;
    Classroom room;
    private Map<String, String> settings;
    private PrivateCluster cluster;
    private Match match;

    static Term start(Path folder, int students) throws Exception {
        Term term = new Term(students);
        try {
            term.setUp(folder);
            return term;
        } catch (Exception | AssertionError e) {
            term.close();
            throw e;
        }
    }

    private Term(int students) {
        this.students = students;
    }

    private void setUp(Path folder) throws Exception {
        DataFolder data = new DataFolder(folder.resolve("database"));
        parts.push(data.claim());
        cluster = PrivateCluster.start(Environment.system(), data);
        parts.push(cluster);
        Path problems = folder.resolve("problems");
        String[] slugs = IntStream.range(0, PROBLEMS)
                .mapToObj(i -> new SmallPackage(problems, "task" + i).slug())
                .toArray(String[]::new);
        settings = ServerProcess.settings(folder.resolve("server"));
        settings.putAll(Map.of(
                "UMPIRE_DB_URL",
                cluster.jdbcUrl(),
                "UMPIRE_ADMIN_PASSWORD",
                Client.PASSWORD,
                "UMPIRE_PROBLEMS",
                problems.toString(),
                "UMPIRE_RATE_LIMITS",
                "off"));
        server = ServerProcess.start(settings);
        parts.push(server);
        admin = server.anybody().signIn("admin", Client.PASSWORD);
        room = Classroom.open(admin, () -> Instant.now().minus(Duration.ofDays(1)));
        match = room.contest(slugs).atMinute("ends_at", 3000);
        admin.send("PUT", "contests/final", match.settings().toString()).expect(201);
        try (Connection connection = DriverManager.getConnection(cluster.jdbcUrl());
                Statement statement = connection.createStatement()) {
            statement.execute(SEED.replace("{first}", "" + FIRST_ID)
                    .replace("{students}", "" + students)
                    .replace("{solvers}", "" + SOLVERS));
            settle(statement);
            assertThat(count("select count(*) from judgements")).isEqualTo((long) students * SUBMISSIONS_EACH);
            try (ResultSet open =
                    statement.executeQuery("select n, id from plan where open order by random() limit " + SOLVERS)) {
                while (open.next()) {
                    openAttempts.add(new HeldAttempt(student(open.getInt(1)), open.getString(2)));
                }
            }
        }
    }

    /** In minutes from the course's start. */
    void moveDeadline(int minute) {
        String settings = match.atMinute("ends_at", minute).settings().toString();
        admin.send("PUT", "contests/final", settings).expect(200);
    }

    String jdbcUrl() {
        return cluster.jdbcUrl();
    }

    /** Runs statements, and then lets the database finish its housekeeping. */
    void seed(String statements) throws SQLException {
        try (Connection connection = DriverManager.getConnection(jdbcUrl());
                Statement statement = connection.createStatement()) {
            statement.execute(statements);
            settle(statement);
        }
    }

    private static void settle(Statement statement) throws SQLException {
        statement.execute("vacuum analyze");
        statement.execute("checkpoint");
    }

    long count(String query) throws SQLException {
        try (Connection connection = DriverManager.getConnection(jdbcUrl());
                Statement statement = connection.createStatement();
                ResultSet row = statement.executeQuery(query)) {
            assertThat(row.next()).isTrue();
            return row.getLong(1);
        }
    }

    /** Gives the seconds that the start took. */
    double restart() {
        server.close();
        long started = System.nanoTime();
        server = ServerProcess.start(settings);
        parts.push(server);
        return Benchmark.millisSince(started) / 1000;
    }

    int submissionsOn(String board) {
        return IntStream.range(0, students / 1000)
                .mapToObj(page ->
                        admin.get(board + "?limit=1000&after=" + 1000 * page).json())
                .flatMap(page -> page.findValues("submissions").stream())
                .mapToInt(JsonNode::asInt)
                .sum();
    }

    /** A student's token is their username. */
    Client student(int number) {
        return new Client(server.address(), "s" + number, "s" + number);
    }

    /** For which {@code 7} is right, and moves its student up. */
    HeldAttempt nextAttempt() {
        return openAttempts.remove();
    }

    @Override
    public void close() throws Exception {
        for (AutoCloseable part : parts) {
            part.close();
        }
    }
}
