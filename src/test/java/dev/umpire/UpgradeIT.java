package dev.umpire;

import static org.assertj.core.api.Assertions.assertThat;

import at.favre.lib.crypto.bcrypt.BCrypt;
import dev.umpire.platform.DataFolder;
import dev.umpire.platform.Environment;
import dev.umpire.platform.postgres.PrivateCluster;
import dev.umpire.testing.Client;
import dev.umpire.testing.HeldAttempt;
import dev.umpire.testing.HeldProgram;
import dev.umpire.testing.ServerProcess;
import dev.umpire.testing.SmallPackage;
import dev.umpire.testing.Zips;
import java.io.Closeable;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.Statement;
import java.util.HexFormat;
import org.apache.commons.io.file.PathUtils;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.api.Test;

class UpgradeIT {
    private static final String ROWS = """
            insert into accounts (id, username, name, role, password_hash, created_at)
                values (900, 'ann', 'Ann', 'STUDENT', '%s', now());
            insert into problems (id, slug) values (900, 'old');
            insert into revisions values (900, 900, 1, true, repeat('0', 64), %d, '\\x%s', null, 'Old', 'Echo it.',
                                          1048576, 1024, false, now());
            update problems set published_revision_id = 900;
            insert into parts values (900, 0, 'main', 100, null, 10, '{}');
            insert into samples values (900, 0, '7', '7');
            insert into cases values (900, 900, 'main', 5, false, 1, '5', null, 1, '5', null);
            insert into attempts values (900, 900, 900, 'main', 900, now(), null, null, false, 10, 1, 0);
            insert into submissions (id, account_id, attempt_id, submitted_at, digest, content_size, content_bytes)
                values (900, 900, 900, now(), sha256('6'), 1, '6');
            insert into judgements values (900, 900, 900, true, 'WA', 0, 'Not that.', null, now());
            """;

    private static final String ROWS_OF_THE_SECOND = """
            insert into accounts (id, username, name, role, created_at) values (901, 'owner', 'Owner', 'INSTRUCTOR', now());
            insert into owners (problem_id, account_id) values (900, 901);
            insert into rejudges values (900, 900, 900, 0, 'APPLIED', 900, now(), 900, now(), false);
            insert into proposals values (900, 900, 900, 'It stays.', null, null, null, null);
            insert into notices values (900, 900, 900, 'You were told.', now());
            """;

    private static final String ROWS_OF_THE_THIRD = """
            insert into tokens values (900, 900, encode(sha256('ump_old'), 'hex'), now());
            insert into courses values (900, 'term', 'Term', 'UTC');
            insert into members values (900, 900, 'STUDENT', false, 'Ann', '', '', '', '', '');
            """;

    /** The stored package has a mistake that only later readers look for: a secret case without its answer. */
    @Test
    void dataOfTheEarlierSchemasOpensWholeAndGoesOnWorking() throws Exception {
        Path folder = ServerProcess.newFolder();
        DataFolder data = new DataFolder(folder.resolve("data"));
        byte[] zip =
                Zips.of(new SmallPackage(folder).file("data/secret/1.in", "1").folder());
        try (Closeable claim = data.claim();
                PrivateCluster cluster = PrivateCluster.start(Environment.system(), data)) {
            migrate(cluster, "1");
            try (Connection connection = DriverManager.getConnection(cluster.jdbcUrl());
                    Statement statement = connection.createStatement()) {
                String hash = BCrypt.withDefaults().hashToString(4, Client.PASSWORD.toCharArray());
                statement.execute(
                        ROWS.formatted(hash, zip.length, HexFormat.of().formatHex(zip)));
                migrate(cluster, "2");
                statement.execute(ROWS_OF_THE_SECOND);
                migrate(cluster, "3");
                statement.execute(ROWS_OF_THE_THIRD);
            }
        }
        try (ServerProcess server = ServerProcess.start(ServerProcess.settings(data.root()))) {
            Client ann = server.anybody().signIn("ann", Client.PASSWORD);
            assertThat(ann.get("problems/old").text())
                    .contains("\"modes\":[\"output\",\"source\"]", "\"samples\":[{\"input\":\"7\",\"answer\":\"7\"}]");
            assertThat(ann.get("submissions/900").field("message")).isEqualTo("Not that.");
            assertThat(new Client(server.address(), "ann", "ump_old")
                            .get("courses")
                            .each("slug"))
                    .containsExactly("term");
            assertThat(ann.get("me/notices").each("message")).containsExactly("You were told.");
            assertThat(ann.get("leaderboard").json().findValuesAsText("submissions"))
                    .containsExactly("1");
            HeldAttempt open = new HeldAttempt(ann, "900");
            assertThat(open.triesLeft()).isEqualTo(9);
            assertThat(open.verdict("5")).isEqualTo("AC");
            HeldAttempt fresh = ann.open("old");
            assertThat(fresh.verdict(fresh.input())).isEqualTo("AC");
            assertThat(ann.get("leaderboard").each("score")).containsExactly("100");
            assertThat(HeldProgram.python(ann, "old", HeldProgram.ECHO).result())
                    .isEqualTo("AC 100");
        } finally {
            PathUtils.deleteDirectory(folder);
        }
    }

    private static void migrate(PrivateCluster cluster, String version) {
        Flyway.configure()
                .dataSource(cluster.jdbcUrl(), null, null)
                .target(version)
                .load()
                .migrate();
    }
}
