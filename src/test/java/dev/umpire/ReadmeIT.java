package dev.umpire;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.testing.Client;
import dev.umpire.testing.Requirements;
import dev.umpire.testing.Sandboxes;
import dev.umpire.testing.ServerProcess;
import dev.umpire.testing.Shell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.TempDir;

/** Runs the curl examples of the README and the manual against one new server. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class ReadmeIT {
    private static final String ACCEPTED = "\"verdict\":\"AC\"";

    @TempDir
    static Path folder;

    private static ServerProcess server;

    @BeforeAll
    static void startServer() throws IOException {
        Files.createSymbolicLink(folder.resolve("problems"), Path.of("problems").toAbsolutePath());
        Map<String, String> settings = ServerProcess.settings(folder.resolve("data"));
        settings.remove("UMPIRE_POOL_SIZE");
        settings.put("UMPIRE_ADMIN_PASSWORD", Client.PASSWORD);
        server = ServerProcess.start(settings);
    }

    @AfterAll
    static void stopServer() throws IOException {
        Files.delete(folder.resolve("problems"));
        if (server != null) {
            server.close();
        }
    }

    /** This runs first, because the README shows a leaderboard with nobody else on it. */
    @Test
    @Order(1)
    void theSessionInTheReadmeSolvesJosephus() throws IOException {
        Matcher session = Pattern.compile("(?s)## Solve a problem.*?```sh\n(.*?)```.*?```json\n(.*?)\n```")
                .matcher(Files.readString(Path.of("README.md")));
        assertThat(session.find()).isTrue();
        assertThat(run(session.group(1))).contains(ACCEPTED).endsWith(session.group(2));
    }

    @Test
    void theTermInTheManualEndsInItsGradebook() throws IOException {
        Matcher session = Pattern.compile("(?s)```sh\n(.*?)```.*?```text\n(.*?)```")
                .matcher(Files.readString(Path.of("docs/courses/term.md")));
        assertThat(session.find()).isTrue();
        assertThat(run(session.group(1))).containsIgnoringNewLines(session.group(2));
    }

    @Test
    void theExamplesOfTheApiPageSendAnOutputAProgramAndAMove() throws IOException {
        Sandboxes.require("java");
        String page = Files.readString(Path.of("docs/api.md"));
        String output = run(String.join("", StringUtils.substringsBetween(page, "```sh\n", "```")));
        // Every game has another range, and the page shows one that starts at 787.
        assertThat(output.replaceFirst("\"move\":\"\\d+\"", "\"move\":\"787\""))
                .containsSubsequence(ACCEPTED, ACCEPTED, ACCEPTED, "\"language\":\"java\"")
                .endsWith(StringUtils.substringBetween(page, "```json\n", "\n```"));
    }

    private static String run(String example) throws IOException {
        Requirements.program("curl");
        String script =
                example.replace("http://127.0.0.1:8080", server.address().toString());
        String path = Path.of(System.getProperty("java.home"), "bin") + ":" + System.getenv("PATH");
        return Shell.run(Shell.command(Map.of("PATH", path, "PASSWORD", Client.PASSWORD), List.of("sh", "-ec", script))
                        .directory(folder.toFile()))
                .exited(0);
    }
}
