package dev.umpire.platform.backup;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.umpire.platform.DataFolder;
import dev.umpire.platform.Environment;
import dev.umpire.platform.postgres.PrivateCluster;
import dev.umpire.testing.Client;
import dev.umpire.testing.HeldAttempt;
import dev.umpire.testing.HeldProgram;
import dev.umpire.testing.Reply;
import dev.umpire.testing.Sandboxes;
import dev.umpire.testing.ServerProcess;
import dev.umpire.testing.Shell;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.apache.commons.io.file.PathUtils;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;

/**
 * Opens a backup that the release with schema V7 wrote of a sample course. Beside it lies what that release's API
 * answered at the time. A later release may add fields to those answers, and must keep the rest.
 */
class ReleasedDataIT {
    private static final Path RELEASED =
            Path.of("src/test/resources/released/V7").toAbsolutePath();

    /** What the changelog says an upgrade changes: an attempt that ends with a deadline gets that deadline's minute. */
    private static final Map<String, String> UPGRADED =
            Map.of("attempts/5.expires_at", "\"2099-01-01T12:00:59.999999Z\"");

    private final Map<String, Client> users = new HashMap<>();

    @Test
    void aReleasedBackupAndItsSchemaOpenWholeAndWorkGoesOn() throws IOException {
        Sandboxes.require("python3");
        Path folder = ServerProcess.newFolder();
        try {
            Map<String, String> settings = ServerProcess.settings(folder.resolve("data"));
            settings.put(
                    "UMPIRE_PROBLEMS",
                    Files.createDirectory(folder.resolve("none")).toString());
            Shell.run(
                            settings,
                            ServerProcess.LAUNCHER,
                            "restore",
                            RELEASED.resolve("backup.zip").toString())
                    .exited(0);
            assertIsTheReleasedSchemaWithRowsOfEveryKind(new DataFolder(folder.resolve("data")));

            try (ServerProcess server = ServerProcess.start(settings)) {
                assertAnswersAsBefore(server);
                assertWorkGoesOn(server);
            }
        } finally {
            PathUtils.deleteDirectory(folder);
        }
    }

    /** So the server that follows upgrades a database just as that release left it. */
    private static void assertIsTheReleasedSchemaWithRowsOfEveryKind(DataFolder data) throws IOException {
        try (Closeable claim = data.claim();
                PrivateCluster cluster = PrivateCluster.start(Environment.system(), data)) {
            TestDatabase database = new TestDatabase(cluster.jdbcUrl());
            assertThat(database.column("select max(version::int) from flyway_schema_history"))
                    .containsExactly("7");
            assertThat(database.tables())
                    .hasSize(38)
                    .allSatisfy(table -> assertThat(database.column("select 1 from " + table + " limit 1"))
                            .as(table)
                            .isNotEmpty());
        }
    }

    private void assertAnswersAsBefore(ServerProcess server) throws IOException {
        SoftAssertions all = new SoftAssertions();
        for (JsonNode asked :
                new ObjectMapper().readTree(RELEASED.resolve("answers.json").toFile())) {
            String path = asked.get("path").asText();
            Reply now = user(server, asked.get("as").asText()).get(path).expect(200);
            if (asked.get("answer").isTextual()) {
                all.assertThat(now.text())
                        .as(path)
                        .isEqualTo(asked.get("answer").asText());
            } else {
                assertKeeps(
                        all,
                        path,
                        asked.get("answer"),
                        path.endsWith("/log") ? belowTheUpgrade(now.json()) : now.json());
            }
        }
        all.assertAll();
    }

    /** One contest of the sample has work that was judged for other points, which the upgrade must note. */
    private static JsonNode belowTheUpgrade(JsonNode log) {
        JsonNode newest = log.withArrayProperty("items").remove(0);
        assertThat(newest.get("action").asText()).isEqualTo("upgrade");
        assertThat(newest.get("contest").asText()).isEqualTo("late");
        return log;
    }

    private static void assertKeeps(SoftAssertions all, String where, JsonNode before, JsonNode now) {
        if (before.isObject()) {
            before.properties()
                    .forEach(field ->
                            assertKeeps(all, where + "." + field.getKey(), field.getValue(), now.path(field.getKey())));
        } else if (before.isArray()) {
            all.assertThat(now.size()).as("the length of " + where).isEqualTo(before.size());
            for (int i = 0; i < before.size(); i++) {
                assertKeeps(all, where + "[" + i + "]", before.get(i), now.path(i));
            }
        } else {
            all.assertThat(now.toString()).as(where).isEqualTo(UPGRADED.getOrDefault(where, before.toString()));
        }
    }

    /** The backup has an open attempt with a large output, half a game, and a program that was being judged. */
    private void assertWorkGoesOn(ServerProcess server) {
        Client ann = user(server, "ann");
        assertThat(ann.get("submissions/6/content").text()).isEqualTo("x".repeat(70_000));
        HeldAttempt open = new HeldAttempt(ann, "5");
        assertThat(open.verdict(open.input())).isEqualTo("AC");

        HeldAttempt game = new HeldAttempt(ann, "13");
        game.move("", "3").expect(200);
        game.move("", "3").expect(200);
        assertThat(game.move("", "1").field("reply")).isEqualTo("win");
        assertThat(ann.get("me/score?contest=open").field("score")).isEqualTo("180");

        assertThat(new HeldProgram(user(server, "dan"), "18").result()).isEqualTo("AC 100");
        assertThat(HeldProgram.python(ann, "echo", HeldProgram.ECHO).result()).isEqualTo("AC 110");
        HeldAttempt fresh = ann.open("twice");
        assertThat(fresh.verdict(String.valueOf(2 * Long.parseLong(fresh.input().strip()))))
                .isEqualTo("AC");
    }

    private Client user(ServerProcess server, String name) {
        return users.computeIfAbsent(name, unknown -> server.anybody().signIn(name, Client.PASSWORD));
    }
}
