package dev.umpire.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.umpire.testing.Client;
import dev.umpire.testing.Fleet;
import dev.umpire.testing.HalfSent;
import dev.umpire.testing.HeldAttempt;
import dev.umpire.testing.HeldProgram;
import dev.umpire.testing.LineStream;
import dev.umpire.testing.Match;
import dev.umpire.testing.Requirements;
import dev.umpire.testing.Sandboxes;
import dev.umpire.testing.ServerProcess;
import dev.umpire.testing.SmallPackage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.TestMethodOrder;

/** Two web nodes and two workers, first at peace and then under faults. {@code -Dfaults=54 -Dseed=2} makes a long run. */
@Tag("slow")
@Tag("alone")
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
final class FleetIT {
    private enum Fault {
        KILL_WEB_NODE,
        KILL_WORKER,
        KILL_DATABASE,
        DROP_DATABASE_CONNECTIONS,
        DROP_CLIENT_CONNECTIONS,
        FILL_DISK
    }

    private static final long SEED = Long.getLong("seed", 1);
    private static final int STUDENTS = 60;
    private static final String ONE = Fleet.WEB.get(0);
    private static final String OTHER = Fleet.WEB.get(1);

    private final Path folder = ServerProcess.newFolder();
    private final Path problems = folder.resolve("problems");
    private final Path gate = folder.resolve("gate");
    private String plain;
    private String validated;
    private String gated;
    private String game;
    private SmallDisk disk;
    private Fleet fleet;
    private Client admin;

    @BeforeAll
    void startAllAtOnceOnAnEmptyDatabase() throws IOException {
        plain = new SmallPackage(problems).secret("1", "1").secret("2", "2").slug();
        validated = new SmallPackage(problems)
                .outputValidator("cmp -s - \"$2\"; case $? in 0) exit 42;; 1) exit 43;; esac")
                .slug();
        gated = new SmallPackage(problems)
                .secret("1", "1")
                .outputValidator("until [ -e '" + gate + "' ]; do sleep 0.05; done; exit 42")
                .slug();
        game = new SmallPackage(problems).game().slug();
        disk = SmallDisk.mount(folder.resolve("disk"));
        fleet = new Fleet(folder.resolve("disk"), problems);
        fleet.startMissing();
        admin = fleet.node(ONE).anybody().signIn("admin", Client.PASSWORD);
    }

    @AfterAll
    void stop() throws IOException {
        fleet.close();
        Files.writeString(Path.of("target", "fleet.log"), fleet.output());
        if (disk != null) {
            disk.close();
        }
        PathUtils.deleteDirectory(folder);
    }

    @Test
    @Order(1)
    void eachNodeKeepsToItsRoleAndAllHaveOneSetOfProblems() {
        assertThat(fleet.at(OTHER, admin).get("problems").each("revision")).containsExactly("1", "1", "1", "1");
        for (String name : Fleet.WORKERS) {
            fleet.node(name).anybody().get("/q/health/ready").expect(200);
            assertThat(fleet.at(name, admin).get("problems").refusal(404)).contains("worker");
        }
        Stream.concat(Fleet.WEB.stream(), Fleet.WORKERS.stream())
                .forEach(name -> assertThat(fleet.node(name).output()).doesNotContain("ERROR", "WARN"));
    }

    @Test
    @Order(2)
    void whatHappensAtOneWebNodeShowsAndGoesOnAtTheOther() throws IOException {
        Client ann = admin.register("ann");
        Client annThere = fleet.at(OTHER, ann);
        Match match =
                Match.draft(admin, Instant::now, plain).atMinute("freeze_at", 0).save();
        String events = match.path() + "/leaderboard/events";
        HeldAttempt here = ann.open(game);
        HeldAttempt elsewhere = new HeldAttempt(annThere, here.id());
        assertThat(Stream.of(here, elsewhere, here, elsewhere)
                        .map(node -> node.move("", "2").field("reply")))
                .containsExactly("2", "4", "6", "8");

        String last;
        try (LineStream there = new LineStream(fleet.node(OTHER).anybody(), events)) {
            there.event();
            HeldAttempt opened =
                    new HeldAttempt(annThere, match.open(ann, plain, "").id());
            assertThat(opened.verdict(opened.input())).isEqualTo("AC");
            assertThat(there.event().each("score")).containsExactly("0");
            admin.post(match.path() + "/thaw", "").expect(200);
            LineStream.Sent thawed = there.event();
            assertThat(thawed.each("score")).containsExactly("100");
            last = thawed.id();
            assertThat(match.board(annThere).header("ETag"))
                    .isEqualTo(match.board(ann).header("ETag"));

            HeldAttempt inFlight = annThere.open(validated);
            try (HalfSent output = new HalfSent(annThere, "POST", inFlight.path() + "/submissions", inFlight.input())) {
                assertThat(inFlight.state()).isEqualTo("open");
                ProcessHandle.of(fleet.node(OTHER).pid()).orElseThrow().destroy();
                assertThat(there.line())
                        .as("a stream ends cleanly with its server")
                        .isNull();
                await("the stop has begun")
                        .until(() -> "close".equals(annThere.get("problems").header("Connection")));
                assertThat(output.finish().status())
                        .as("SIGTERM finishes a request in flight")
                        .isIn(201, 202);
            }
            fleet.node(OTHER).close();
            assertThat(fleet.node(OTHER).output()).doesNotContain("ERROR", "WARN");
            await().until(() -> new HeldAttempt(ann, inFlight.id()).state().equals("solved"));
        }

        match.fail(admin.register("bob"), plain, "");
        assertThat(here.move("4", "2").field("reply")).isEqualTo("8");
        assertThat(here.move("5", "2").field("verdict")).isEqualTo("AC");
        try (LineStream again = new LineStream(fleet.node(ONE).anybody(), events, "Last-Event-ID", last)) {
            LineStream.Sent missed = again.event();
            assertThat(missed.name()).isEqualTo("change");
            assertThat(missed.each("username")).containsExactly("bob");
        }
    }

    @Test
    @Order(3)
    void workersKilledInTheMiddleOfARunCostOnlyTime() throws IOException {
        Client carl = admin.register("carl");
        List<HeldProgram> sent = List.of(
                HeldProgram.python(carl, gated, HeldProgram.ECHO), HeldProgram.python(carl, gated, HeldProgram.ECHO));
        await().atMost(Duration.ofMinutes(1))
                .until(() ->
                        carl.get(sent.get(0).path() + "/cases").field("stage").equals("running"));
        Fleet.WORKERS.forEach(name -> fleet.node(name).kill());
        Files.createFile(gate);
        fleet.startMissing();
        for (HeldProgram program : sent) {
            program.judged();
            assertThat(carl.get(program.path() + "/judgements").each("verdict")).containsExactly("AC");
        }
    }

    @Test
    @Order(4)
    void nothingIsLostToFaultsUnderLoad() throws Exception {
        Requirements.require(disk != null, "the right to mount a tmpfs, as root has");
        Sandboxes.require("python3");
        fleet.startMissing();
        Match match = Match.draft(admin, Instant::now, plain, validated)
                .atMinute("ends_at", 600)
                .with("attempts", 1000)
                .save();
        Crowd crowd = new Crowd(fleet, match, List.of(plain, validated), students(), SEED);
        Random random = new Random(SEED);
        List<Fault> plan = plan(random);
        try {
            for (Fault fault : plan) {
                crowd.goOnFor(10 + random.nextInt(40));
                cause(fault, crowd, random);
            }
            crowd.goOnFor(50);
            crowd.finish();
        } finally {
            crowd.dismiss();
        }
        assertThat(crowd.failures).as("requests that met a fault").hasPositiveValue();
        new Audit(fleet, match, crowd).run();
        System.out.printf(
                "%d faults, %d submissions, %d requests sent again%n",
                plan.size(), crowd.sent.size(), crowd.failures.get());
    }

    /** A student's token is their username. */
    private List<Client> students() throws SQLException {
        List<String> names = fleet.sql("""
                with made as (insert into accounts (username, name, role, created_at)
                              select 'student' || n, 'Student ' || n, 'STUDENT', now() from generate_series(1, %d) n
                              returning id, username),
                     tokens as (insert into tokens (account_id, digest, created_at)
                                select id, encode(sha256(convert_to(username, 'UTF8')), 'hex'), now() from made)
                select username from made order by id""".formatted(STUDENTS));
        return names.stream()
                .map(name -> new Client(admin.server(), name, name))
                .toList();
    }

    /** Every kind equally often. */
    private static List<Fault> plan(Random random) {
        Fault[] kinds = Fault.values();
        List<Fault> plan = new ArrayList<>(IntStream.range(0, Integer.getInteger("faults", kinds.length))
                .mapToObj(i -> kinds[i % kinds.length])
                .toList());
        Collections.shuffle(plan, random);
        return plan;
    }

    private void cause(Fault fault, Crowd crowd, Random random) throws IOException, SQLException {
        switch (fault) {
            case KILL_WEB_NODE, KILL_WORKER -> {
                fleet.node((fault == Fault.KILL_WORKER ? Fleet.WORKERS : Fleet.WEB).get(random.nextInt(2)))
                        .kill();
                crowd.goOnFor(20);
                fleet.startMissing();
            }
            case KILL_DATABASE -> fleet.killDatabase();
            case DROP_DATABASE_CONNECTIONS ->
                fleet.sql(
                        "select pg_terminate_backend(pid) from pg_stat_activity where backend_type = 'client backend' and pid <> pg_backend_pid()");
            case DROP_CLIENT_CONNECTIONS -> {
                crowd.hangUps.set(20);
                crowd.goOnUntil(() -> crowd.hangUps.get() == 0);
            }
            case FILL_DISK -> {
                int goal = crowd.failures.get() + 10;
                crowd.goOnUntil(() -> {
                    disk.fill();
                    return crowd.failures.get() >= goal;
                });
                disk.free();
            }
        }
    }
}
