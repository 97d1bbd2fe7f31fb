package dev.umpire.platform.backup;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.umpire.platform.DataFolder;
import dev.umpire.platform.Environment;
import dev.umpire.platform.postgres.Database;
import dev.umpire.platform.postgres.PrivateCluster;
import dev.umpire.testing.Classroom;
import dev.umpire.testing.Client;
import dev.umpire.testing.HeldAttempt;
import dev.umpire.testing.Match;
import dev.umpire.testing.Requirements;
import dev.umpire.testing.ServerProcess;
import dev.umpire.testing.Shell;
import dev.umpire.testing.SmallPackage;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.Connection;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.io.file.PathUtils;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;

/** One server on the bundled PostgreSQL is backed up while it runs. The installed PostgreSQL is the external one. */
@Tag("slow")
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class BackupIT {
    private static final int LARGE_BYTES = 1_200_000;

    private final Path folder = ServerProcess.newFolder();
    private final Path file = folder.resolve("umpire.zip");
    private final Map<String, String> settings = ServerProcess.settings(folder.resolve("original"));

    private ServerProcess server;
    private TestDatabase original;
    private Closeable claim;
    private PrivateCluster cluster;
    private TestDatabase external;

    private String problem;
    private Match match;
    private Client admin;
    private Client ann;
    private HeldAttempt open;
    private HeldAttempt game;
    private List<String> paths;

    /** What the API said, and the database held, when the backup was taken. */
    private List<String> answers;

    private Map<String, List<String>> contents;

    @BeforeAll
    void backUpARunningServer() throws Exception {
        problem = new SmallPackage(folder.resolve("problems")).slug();
        String played = new SmallPackage(folder.resolve("problems")).game().slug();
        settings.put("UMPIRE_POSTGRES_BIN", "bundled");
        settings.put("UMPIRE_ADMIN_PASSWORD", Client.PASSWORD);
        settings.put("UMPIRE_PROBLEMS", folder.resolve("problems").toString());
        server = ServerProcess.start(settings);
        original = new TestDatabase(Database.openBesideServer(new Environment(settings::get), dataOf(settings))
                .jdbcUrl());
        holdAClass(played);

        await().until(() ->
                original.column("select id from judgements where hint_pending").isEmpty());
        answers = answersOf(admin);
        try (Connection held = original.holdStill()) {
            assertThat(umpire(settings, "backup", file).exited(0)).startsWith("Backed up ");
            contents = original.contents();
        }

        DataFolder data = new DataFolder(folder.resolve("external"));
        claim = data.claim();
        cluster = PrivateCluster.start(Environment.system(), data);
        external = new TestDatabase(cluster.jdbcUrl());
    }

    /** With text that COPY must escape, an output that lies in chunks, an open attempt and half a game. */
    private void holdAClass(String played) {
        admin = server.anybody().signIn("admin", Client.PASSWORD);
        ann = server.anybody().register("ann");
        Client bob = server.anybody().register("bob");
        Classroom room = Classroom.open(admin, Instant::now).enrol(ann, bob);
        match = room.contest(problem)
                .with("title", "Zoë's \\N \"week\" \\. 第一 🎲")
                .save();
        match.solve(bob, problem, "");
        open = match.open(ann, problem, "");
        byte[] noise = new byte[LARGE_BYTES];
        new Random(1).nextBytes(noise);
        String large = open.judged(noise).field("id");
        String awkward = open.judged("a\tb\r\n\\.\n\\N\0".getBytes(UTF_8)).field("id");
        game = ann.open(played);
        assertThat(game.move("", "3").field("reply")).isEqualTo("3");
        paths = List.of(
                "problems",
                match.path(),
                match.path() + "/leaderboard",
                room.path() + "/gradebook",
                open.path() + "/input",
                "submissions/" + large + "/content",
                "submissions/" + awkward + "/content",
                "submissions/" + awkward + "/judgements");
    }

    @AfterAll
    void stop() throws IOException {
        try (Closeable unclaimed = claim;
                PrivateCluster stopped = cluster;
                ServerProcess ended = server) {
            assertThat(folder).isDirectoryNotContaining("glob:**.partial");
        } finally {
            PathUtils.deleteDirectory(folder);
        }
    }

    @Test
    void aRestoredPrivateClusterIsIdenticalAndItsServerGoesOn() throws IOException {
        Map<String, String> copy = ServerProcess.settings(folder.resolve("copy"));
        copy.put(
                "UMPIRE_PROBLEMS",
                Files.createDirectory(folder.resolve("no-problems")).toString());
        assertThat(umpire(copy, "restore", file).exited(0)).startsWith("Restored ");

        Path again = folder.resolve("again.zip");
        umpire(copy, "backup", again).exited(0);
        assertThat(Shell.processesNaming(dataOf(copy).root().toString()))
                .as("with no server, both commands stop the PostgreSQL that they started")
                .isEmpty();
        assertThat(restored(again, external).contents()).isEqualTo(contents);

        try (ServerProcess second = ServerProcess.start(copy)) {
            assertThat(answersOf(second.anybody().signIn("admin", Client.PASSWORD)))
                    .isEqualTo(answers);
            Client there = new Client(second.address(), "ann", ann.token());
            HeldAttempt resumed = new HeldAttempt(there, open.id());
            assertThat(resumed.triesLeft()).isEqualTo(8);
            assertThat(resumed.verdict(resumed.input())).isEqualTo("AC");
            assertThat(match.board(there).each("score")).containsExactly("100", "100");
            assertThat(new HeldAttempt(there, game.id()).move("", "2").field("reply"))
                    .isEqualTo("5");
            HeldAttempt fresh = second.anybody().register("newcomer").open(problem);
            assertThat(fresh.verdict(fresh.input())).isEqualTo("AC");
        }
    }

    @Test
    void itGoesToAnExternalDatabaseOfAnotherMajorVersionAndBack() throws IOException {
        Requirements.require(
                external.majorVersion() != original.majorVersion(),
                "an installed PostgreSQL of another major version than the bundled one");
        TestDatabase target = external.another();
        umpire(at(target), "restore", file).exited(0);
        assertThat(target.column("select sum(length(bytes)) from chunks")).containsExactly("" + LARGE_BYTES);
        assertThat(target.contents()).isEqualTo(contents);

        Path back = folder.resolve("back.zip");
        umpire(at(target), "backup", back).exited(0);
        assertThat(restored(back, original).contents()).isEqualTo(contents);
    }

    @Test
    void whatIsSubmittedBetweenTwoTablesIsNeitherHeldUpNorHalfInTheBackup() throws IOException {
        Client eve = server.anybody().register("eve");
        List<String> reported = original.column("select id from submissions");
        List<String> later = new ArrayList<>();
        Path busy = folder.resolve("busy.zip");
        new Dump(original.url(), "test", table -> {
                    if (List.of("attempts", "cases", "judgements", "submissions")
                            .contains(table)) {
                        HeldAttempt attempt = eve.open(problem);
                        later.add(attempt.judged(attempt.input()).field("id"));
                    }
                })
                .writeTo(busy);

        TestDatabase copy = restored(busy, external);
        assertThat(later).hasSize(4);
        assertThat(copy.column("select id from submissions")).isEqualTo(reported);
        assertThat(copy.column("select submission_id from judgements")).isEqualTo(reported);
    }

    @Test
    void onlyItsOwnerCanReadIt() throws IOException {
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rw-------");
    }

    @Test
    void aDamagedFileIsRefusedBeforeAnythingIsMade() throws IOException {
        byte[] whole = Files.readAllBytes(file);
        Path damaged = folder.resolve("damaged.zip");
        int last = whole.length - 1;
        for (int place : IntStream.of(0, 40, last / 2, last - 200, last - 64, last - 63, last)
                .toArray()) {
            byte[] flipped = whole.clone();
            flipped[place] ^= 1;
            for (byte[] bytes : List.of(flipped, Arrays.copyOf(whole, place), Arrays.copyOf(whole, whole.length + 1))) {
                Files.write(damaged, bytes);
                assertThatThrownBy(() -> BackupFile.open(damaged)).hasMessageContaining("is damaged, cut short");
            }
        }

        Files.write(damaged, Arrays.copyOf(whole, whole.length / 2));
        Path data = folder.resolve("never");
        assertThat(umpire(ServerProcess.settings(data), "restore", damaged).exited(1))
                .contains("is damaged, cut short")
                .hasLineCount(1);
        assertThat(data).doesNotExist();
    }

    @Test
    void aDatabaseThatIsNotEmptyIsLeftAsItWas() {
        TestDatabase used = external.another();
        used.execute("create table grades as select 'A' as grade");
        Map<String, List<String>> before = used.contents();
        assertThat(umpire(at(used), "restore", file).exited(1)).contains("not empty: it has grades");
        assertThat(used.contents()).isEqualTo(before);
    }

    @Test
    void aUserWhoMayNotCreateTablesIsToldWhatToDo() {
        TestDatabase closed = external.another();
        closed.execute("revoke create on schema public from public, pg_database_owner");
        assertThat(umpire(at(closed), "restore", file).exited(1)).contains("may not create tables", "createdb --owner");
    }

    @Test
    void theFolderOfARunningServerIsRefused() {
        assertThat(umpire(settings, "restore", file).exited(1)).contains("is using the data folder");
    }

    @Test
    void aRestoreThatIsCutOffLeavesNothingAndCanBeRunAgain() throws IOException {
        TestDatabase target = external.another();
        try (BackupFile backup = BackupFile.open(file)) {
            assertThatThrownBy(() -> new Load(target.url(), cutOffAt("submissions", target)).readFrom(backup))
                    .hasMessageStartingWith("The restore failed, and nothing was changed");
            assertThat(target.contents().values()).allMatch(List::isEmpty);
            new Load(target.url(), BackupIT::quietly).readFrom(backup);
        }
        assertThat(target.contents()).isEqualTo(contents);
    }

    @Test
    void aBackupThatIsCutOffLeavesTheEarlierFile() throws IOException {
        TestDatabase source = restored(file, external);
        Path earlier = Files.writeString(folder.resolve("earlier.zip"), "yesterday's");
        assertThatThrownBy(() -> new Dump(source.url(), "test", cutOffAt("submissions", source)).writeTo(earlier))
                .hasMessageStartingWith("The backup failed");
        assertThat(earlier).hasContent("yesterday's");
    }

    @Test
    void whereNoServerHasBeenThereIsNothingToBackUp() {
        Path data = folder.resolve("mistyped");
        Path none = folder.resolve("none.zip");
        assertThat(umpire(ServerProcess.settings(data), "backup", none).exited(1))
                .contains("There is no database in " + data);
        assertThatThrownBy(() -> new Dump(external.url(), "test", BackupIT::quietly).writeTo(none))
                .hasMessageContaining("no Umpire server has used this database");
        assertThat(List.of(data, none)).noneMatch(Files::exists);
    }

    @Test
    void aPlaceThatCannotTakeAFileIsNamed() {
        assertThat(umpire(settings, "backup", folder).exited(2)).contains("cannot be written to '" + folder + "'");
        assertThat(umpire(settings, "backup", folder.resolve("absent/umpire.zip"))
                        .exited(2))
                .contains("There is no folder " + folder.resolve("absent"));
    }

    @Test
    void anEarlierSchemaIsRestoredAsItWasAndCanBeMigrated() throws IOException {
        TestDatabase old = external.another();
        Flyway.configure().dataSource(old.url(), null, null).target("2").load().migrate();
        old.execute("insert into accounts (id, username, name, role, created_at)"
                + " values (900, 'ann', 'Ann', 'STUDENT', now())");
        TestDatabase copy = restored(dump(old), external);
        assertThat(copy.contents()).isEqualTo(old.contents());

        Flyway.configure().dataSource(copy.url(), null, null).load().migrate();
        assertThat(copy.tables()).isEqualTo(original.tables());
    }

    @Test
    void aSchemaThatThisReleaseDoesNotKnowIsRefused() throws IOException {
        TestDatabase other = restored(file, external);
        other.execute("insert into flyway_schema_history"
                + " values (999, '999', 'later', 'SQL', 'V999__later.sql', 1, 'umpire', now(), 1, true)");
        Path newer = dump(other);
        assertThatThrownBy(() -> BackupFile.open(newer)).hasMessageContaining("it needs V999__later.sql");

        other.execute("update flyway_schema_history set checksum = 1 where version = '1'");
        Path changed = dump(other);
        assertThatThrownBy(() -> BackupFile.open(changed)).hasMessageContaining("had another V1__");
    }

    @Test
    void aTableOfSomebodyElseIsNamedAndLeftOut() throws IOException {
        TestDatabase shared = restored(file, external);
        shared.execute("create table \"My notes\" (id serial, note text)");
        TestDatabase target = external.another();
        try (BackupFile backup = BackupFile.open(dump(shared))) {
            assertThat(new Load(target.url(), BackupIT::quietly).readFrom(backup))
                    .containsExactly("My notes");
        }
        assertThat(target.contents()).isEqualTo(contents);
    }

    private List<String> answersOf(Client client) {
        return paths.stream()
                .map(path -> client.get(path).expect(200))
                .map(reply -> reply.bytes().length > 10_000 ? DigestUtils.sha256Hex(reply.bytes()) : reply.text())
                .toList();
    }

    private Path dump(TestDatabase database) throws IOException {
        Path dump = Files.createTempFile(folder, "dump", ".zip");
        new Dump(database.url(), "test", BackupIT::quietly).writeTo(dump);
        return dump;
    }

    private static TestDatabase restored(Path file, TestDatabase beside) throws IOException {
        TestDatabase target = beside.another();
        try (BackupFile backup = BackupFile.open(file)) {
            new Load(target.url(), BackupIT::quietly).readFrom(backup);
        }
        return target;
    }

    private static void quietly(String table) {}

    private static Consumer<String> cutOffAt(String table, TestDatabase database) {
        return next -> {
            if (next.equals(table)) {
                database.execute("select pg_terminate_backend(pid, 30000) from pg_stat_activity"
                        + " where usename = current_user and pid <> pg_backend_pid()");
            }
        };
    }

    private Map<String, String> at(TestDatabase database) {
        return Map.of(
                "UMPIRE_DB_URL",
                database.url(),
                "UMPIRE_DATA",
                folder.resolve("unused").toString());
    }

    private static DataFolder dataOf(Map<String, String> settings) {
        return DataFolder.from(new Environment(settings::get));
    }

    private static Shell umpire(Map<String, String> settings, String command, Path file) {
        return Shell.run(settings, ServerProcess.LAUNCHER, command, file.toString());
    }
}
