package dev.umpire.standings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.umpire.platform.DataFolder;
import dev.umpire.platform.Environment;
import dev.umpire.platform.postgres.PrivateCluster;
import dev.umpire.testing.Client;
import dev.umpire.testing.HeldAttempt;
import dev.umpire.testing.HeldProgram;
import dev.umpire.testing.LineStream;
import dev.umpire.testing.Match;
import dev.umpire.testing.ServerProcess;
import dev.umpire.testing.SmallPackage;
import java.io.Closeable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Test;

class TwoNodesIT {
    @Test
    void whatHappensAtOneNodeShowsAndGoesOnAtTheOther() throws Exception {
        Path folder = ServerProcess.newFolder();
        DataFolder data = new DataFolder(folder.resolve("database"));
        String problem = new SmallPackage(folder.resolve("problems")).slug();
        String game = new SmallPackage(folder.resolve("problems")).game().slug();
        Path gate = folder.resolve("gate");
        String gated = new SmallPackage(folder.resolve("problems"))
                .secret("1", "1")
                .outputValidator("until [ -e '" + gate + "' ]; do sleep 0.05; done; exit 42")
                .slug();
        try (Closeable claim = data.claim();
                PrivateCluster cluster = PrivateCluster.start(Environment.system(), data);
                ServerProcess one = node(folder, "one", cluster);
                ServerProcess other = node(folder, "other", cluster)) {
            Client admin = one.anybody().signIn("admin", Client.PASSWORD);
            Client ann = one.anybody().register("ann");
            Match match = Match.draft(admin, Instant::now, problem)
                    .atMinute("freeze_at", 0)
                    .save();
            String events = match.path() + "/leaderboard/events";
            HeldAttempt here = ann.open(game);
            HeldAttempt elsewhere = new HeldAttempt(new Client(other.address(), "ann", ann.token()), here.id());
            assertThat(Stream.of(here, elsewhere, here, elsewhere)
                            .map(node -> node.move("", "2").field("reply")))
                    .containsExactly("2", "4", "6", "8");
            String last;
            try (LineStream there = new LineStream(other.anybody(), events)) {
                there.event();
                match.solve(ann, problem, "");
                assertThat(there.event().each("score")).containsExactly("0");
                admin.post(match.path() + "/thaw", "").expect(200);
                LineStream.Sent thawed = there.event();
                assertThat(thawed.each("score")).containsExactly("100");
                last = thawed.id();
                assertThat(match.board(other.anybody()).header("ETag"))
                        .isEqualTo(match.board(ann).header("ETag"));

                other.close();
                assertThat(there.line())
                        .as("a stream ends cleanly with its server")
                        .isNull();
                assertThat(other.output()).doesNotContain("ERROR", "WARN");
            }
            match.fail(one.anybody().register("bob"), problem, "");
            assertThat(here.move("4", "2").field("reply")).isEqualTo("8");
            assertThat(here.move("5", "2").field("verdict")).isEqualTo("AC");
            try (LineStream again = new LineStream(one.anybody(), events, "Last-Event-ID", last)) {
                LineStream.Sent missed = again.event();
                assertThat(missed.name()).isEqualTo("change");
                assertThat(missed.each("username")).containsExactly("bob");
            }

            List<HeldProgram> sent = List.of(
                    HeldProgram.python(ann, gated, HeldProgram.ECHO), HeldProgram.python(ann, gated, HeldProgram.ECHO));
            await().until(() ->
                    ann.get(sent.get(0).path() + "/cases").field("stage").equals("running"));
            one.kill();
            Files.createFile(gate);
            try (ServerProcess third = node(folder, "other", cluster)) {
                Client there = new Client(third.address(), "ann", ann.token());
                for (HeldProgram program : sent) {
                    new HeldProgram(there, program.id()).judged();
                    assertThat(there.get(program.path() + "/judgements").each("verdict"))
                            .as("a killed worker costs only time")
                            .containsExactly("AC");
                }
            }
        } finally {
            FileUtils.deleteDirectory(folder.toFile());
        }
    }

    private static ServerProcess node(Path folder, String name, PrivateCluster cluster) {
        Map<String, String> settings = ServerProcess.settings(folder.resolve(name));
        settings.put("UMPIRE_DB_URL", cluster.jdbcUrl());
        settings.put("UMPIRE_ADMIN_PASSWORD", Client.PASSWORD);
        settings.put("UMPIRE_PROBLEMS", folder.resolve("problems").toString());
        return ServerProcess.start(settings);
    }
}
