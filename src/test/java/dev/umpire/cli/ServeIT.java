package dev.umpire.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.umpire.platform.DataFolder;
import dev.umpire.platform.Environment;
import dev.umpire.platform.postgres.PrivateCluster;
import dev.umpire.testing.Client;
import dev.umpire.testing.HeldAttempt;
import dev.umpire.testing.Requirements;
import dev.umpire.testing.ServerProcess;
import dev.umpire.testing.Shell;
import dev.umpire.testing.SmallPackage;
import java.io.Closeable;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.Statement;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The life of a server and its PostgreSQL, with real processes and real signals. */
class ServeIT {
    private Path folder;
    private Path data;
    private Map<String, String> settings;
    private SmallPackage problem;

    @BeforeEach
    void makeAnInstallation() {
        folder = ServerProcess.newFolder();
        data = folder.resolve("the data");
        problem = new SmallPackage(folder.resolve("problems"));
        settings = ServerProcess.settings(data);
        settings.put("UMPIRE_PROBLEMS", folder.resolve("problems").toString());
        // So that a validator reaches its gate.
        settings.put("UMPIRE_PROBLEMS_SANDBOX", "off");
    }

    @AfterEach
    void removeIt() throws IOException {
        PathUtils.deleteDirectory(folder);
    }

    private List<String> postmasterFile() throws IOException {
        return Files.readAllLines(data.resolve("postgresql/cluster/postmaster.pid"));
    }

    private ProcessHandle postgres() throws IOException {
        return ProcessHandle.of(Long.parseLong(postmasterFile().get(0))).orElseThrow();
    }

    private static void killWithChildren(ProcessHandle process) {
        Stream.concat(Stream.of(process), process.descendants()).toList().forEach(ProcessHandle::destroyForcibly);
    }

    /** A zombie has no command line. */
    private static boolean runs(ProcessHandle process) {
        return process.info().commandLine().isPresent();
    }

    private String refusal(int exitCode, Map<String, String> changes) {
        Map<String, String> changed = new HashMap<>(settings);
        changed.putAll(changes);
        String output = Shell.run(changed, ServerProcess.LAUNCHER, "serve").exited(exitCode);
        assertThat(output).startsWith("umpire: ").doesNotContain("\tat ");
        return output;
    }

    @Test
    void noReportedVerdictIsLostToKillNine() throws Exception {
        HeldAttempt attempt;
        String adminPassword;
        try (ServerProcess server = ServerProcess.start(settings)) {
            adminPassword = server.output().replaceFirst("(?s).*shown only this once: (\\S+).*", "$1");
            attempt = server.anybody().register("ann").open(problem.slug());
            attempt.submit("before the server is killed").expect(201);
            server.kill();
        }
        try (ServerProcess server = ServerProcess.start(settings)) {
            assertThat(server.output()).doesNotContain("password", "Published");
            attempt.submit("before PostgreSQL is killed").expect(201);
            killWithChildren(postgres());
            await().atMost(Duration.ofMinutes(1)).until(() -> {
                int status = attempt.submit("before both are killed").status();
                assertThat(status).isIn(200, 201, 503);
                return status != 503;
            });
            server.kill();
            killWithChildren(postgres());
        }
        ProcessHandle postgres;
        try (ServerProcess server = ServerProcess.start(settings)) {
            postgres = postgres();
            assertThat(server.anybody()
                            .signIn("admin", adminPassword)
                            .get("submissions")
                            .each("verdict"))
                    .containsExactly("WA", "WA", "WA");
            assertThat(attempt.triesLeft()).isEqualTo(7);
            assertThat(attempt.verdict(attempt.input())).isEqualTo("AC");
        }
        await().until(() -> !runs(postgres));
        assertThat(data.resolve("postgresql/cluster/postmaster.pid")).doesNotExist();
    }

    @Test
    void aPendingSubmissionIsJudgedAfterACrash() throws Exception {
        Path gate = folder.resolve("gate");
        Shell.run(Map.of(), Requirements.program("mkfifo").toString(), gate.toString())
                .exited(0);
        problem.outputValidator("[ ! -e '" + gate + "' ] || cat '" + gate + "'; exit 42");
        HeldAttempt attempt;
        try (ServerProcess server = ServerProcess.start(settings)) {
            attempt = server.anybody().register("ann").open(problem.slug());
            attempt.submit("anything").expect(202);
            killWithChildren(ProcessHandle.of(server.pid()).orElseThrow());
        }
        Files.delete(gate);
        try (ServerProcess server = ServerProcess.start(settings)) {
            await().atMost(Duration.ofMinutes(1))
                    .until(() ->
                            server.anybody().get("leaderboard").each("score").equals(List.of("100")));
            assertThat(attempt.triesLeft()).isEqualTo(9);
        }
    }

    @Test
    void theClusterIsDurablePrivateAndHasOneServer() throws Exception {
        // As root, this also covers a data folder that no other user can reach.
        Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwx------"));
        try (ServerProcess server = ServerProcess.start(settings)) {
            String url = "jdbc:postgresql://127.0.0.1:" + postmasterFile().get(3) + "/postgres";
            assertThatThrownBy(() -> DriverManager.getConnection(url, "umpire", "a guess")
                            .close())
                    .hasMessageContaining("password authentication failed");
            try (Connection connection = DriverManager.getConnection(
                            url, "umpire", Files.readString(data.resolve("postgresql/password")));
                    ResultSet row = connection.createStatement().executeQuery("""
                            select string_agg(setting, ' ' order by name) from pg_settings
                            where name in ('fsync', 'listen_addresses', 'synchronous_commit')""")) {
                assertThat(row.next()).isTrue();
                assertThat(row.getString(1)).isEqualTo("on 127.0.0.1 on");
            }
            assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(data.resolve("postgresql"))))
                    .isEqualTo("rwx------");

            assertThat(refusal(1, ServerProcess.settings(data))).contains("already using the data folder " + data);
            assertThat(refusal(1, Map.of("UMPIRE_DATA", folder.resolve("other").toString())))
                    .contains("port " + server.address().getPort(), "UMPIRE_PORT");
            server.anybody().get("problems").expect(200);
        }
        Files.writeString(data.resolve("postgresql/cluster/PG_VERSION"), "99\n");
        assertThat(refusal(1, Map.of())).contains("made by PostgreSQL 99");
    }

    @Test
    void anExistingDatabaseServesThroughAChangeOfPackagesAndSettings() throws Exception {
        DataFolder elsewhere = new DataFolder(folder.resolve("elsewhere"));
        try (Closeable claim = elsewhere.claim();
                PrivateCluster cluster = PrivateCluster.start(Environment.system(), elsewhere);
                Connection connection = DriverManager.getConnection(cluster.jdbcUrl());
                Statement sql = connection.createStatement()) {
            sql.execute("create user course password 'p@ss ${word}'");
            sql.execute("create database grades owner course");
            String place =
                    "@127.0.0.1:" + URI.create(cluster.jdbcUrl().substring(5)).getPort() + "/grades";
            assertThat(refusal(1, Map.of("UMPIRE_DB_URL", "postgresql://course:hunter22" + place)))
                    .contains("UMPIRE_DB_URL", "password authentication failed")
                    .doesNotContain("hunter22");

            settings.putAll(Map.of(
                    "UMPIRE_DB_URL", "postgresql://course:p%40ss%20${word}" + place,
                    "UMPIRE_ADMIN_PASSWORD", "the ${first} one",
                    "UMPIRE_REGISTRATION", "closed",
                    "UMPIRE_POOL_SIZE", "3"));
            String full = "umpire_pool_cases{part=\"main\",problem=\"" + problem.slug() + "\"} 3.0";
            try (ServerProcess server = ServerProcess.start(settings)) {
                assertThat(data.resolve("postgresql")).doesNotExist();
                assertThat(server.anybody()
                                .post("users", Client.json("username", "ann", "password", Client.PASSWORD))
                                .refusal(403))
                        .contains("closed");
                Client admin = server.anybody().signIn("admin", "the ${first} one");
                assertThat(admin.send("PATCH", "users/admin", Client.json("role", "student"))
                                .refusal(409))
                        .contains("only admin");
                await().until(() -> admin.get("/q/metrics").text().contains(full));
                HeldAttempt attempt = admin.register("ann").open(problem.slug());
                assertThat(attempt.verdict(attempt.input())).isEqualTo("AC");
            }

            problem.answer("other");
            new SmallPackage(folder.resolve("problems"), "broken").file("umpire.yaml", "parts: []");
            settings.put("UMPIRE_ADMIN_PASSWORD", "the second one");
            try (ServerProcess server =
                    ServerProcess.start(settings, List.of(ServerProcess.LAUNCHER, "serve", "--reset-admin-password"))) {
                assertThat(server.output()).contains("umpire.yaml: 'reference' is missing");
                assertThat(server.anybody().get("problems").each("revision")).containsExactly("2");
                assertThat(server.anybody().get("leaderboard").each("score")).containsExactly("100");
                server.anybody().signIn("admin", "the second one");
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "UMPIRE_PORT, eighty",
        "UMPIRE_DATA, target/a:b",
        "UMPIRE_REGISTRATION, maybe",
        "UMPIRE_RATE_LIMITS, 0",
        "UMPIRE_CHECK_SEEDS, 1",
        "UMPIRE_ADMIN_PASSWORD, short",
        "UMPIRE_DB_URL, mysql://localhost/grades",
        "UMPIRE_PROBLEMS, /no/such/folder",
        "UMPIRE_POSTGRES_BIN, /no/such/folder"
    })
    void aBadSettingIsNamedInOneLine(String name, String value) {
        assertThat(refusal(2, Map.of(name, value))).contains(name).hasLineCount(1);
    }
}
