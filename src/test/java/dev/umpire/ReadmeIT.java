package dev.umpire;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.testing.Client;
import dev.umpire.testing.Requirements;
import dev.umpire.testing.ServerProcess;
import dev.umpire.testing.Shell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReadmeIT {
    @Test
    void theSessionInTheReadmeSolvesJosephus(@TempDir Path folder) throws IOException {
        Requirements.program("curl");
        Matcher session = Pattern.compile("(?s)## Solve a problem.*?```sh\n(.*?)```.*?```json\n(.*?)\n```")
                .matcher(Files.readString(Path.of("README.md")));
        assertThat(session.find()).isTrue();
        Files.createSymbolicLink(folder.resolve("problems"), Path.of("problems").toAbsolutePath());
        Map<String, String> settings = ServerProcess.settings(folder.resolve("data"));
        settings.remove("UMPIRE_POOL_SIZE");
        try (ServerProcess server = ServerProcess.start(settings)) {
            String script = session.group(1)
                    .replace("http://127.0.0.1:8080", server.address().toString());
            Map<String, String> path =
                    Map.of("PATH", Path.of(System.getProperty("java.home"), "bin") + ":" + System.getenv("PATH"));
            String output = Shell.run(
                            Shell.command(path, List.of("sh", "-ec", script)).directory(folder.toFile()))
                    .exited(0);
            assertThat(output).contains("\"verdict\":\"AC\"").endsWith(session.group(2));
        } finally {
            Files.delete(folder.resolve("problems"));
        }
    }

    @Test
    void theTermInTheManualEndsInItsGradebook(@TempDir Path folder) throws IOException {
        Requirements.program("curl");
        Matcher session = Pattern.compile("(?s)```sh\n(.*?)```.*?```text\n(.*?)```")
                .matcher(Files.readString(Path.of("docs/courses.md")));
        assertThat(session.find()).isTrue();
        Map<String, String> settings = ServerProcess.settings(folder.resolve("data"));
        settings.put("UMPIRE_ADMIN_PASSWORD", Client.PASSWORD);
        try (ServerProcess server = ServerProcess.start(settings)) {
            String script = session.group(1)
                    .replace("http://127.0.0.1:8080", server.address().toString());
            String output = Shell.run(Shell.command(Map.of("PASSWORD", Client.PASSWORD), List.of("sh", "-ec", script))
                            .directory(folder.toFile()))
                    .exited(0);
            assertThat(output).containsIgnoringNewLines(session.group(2));
        }
    }
}
