package dev.umpire;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.testing.Client;
import dev.umpire.testing.Requirements;
import dev.umpire.testing.Sandboxes;
import dev.umpire.testing.ServerProcess;
import dev.umpire.testing.Shell;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.Test;

class GuideIT {
    private static final Pattern BLOCK = Pattern.compile("(?s)```(sh|text)\n(.*?)```");

    /** Runs the guide's shell blocks in order, and looks for its text blocks in what they print. */
    @Test
    void theWorkedExampleGoesAsTheGuideSays() throws IOException {
        Sandboxes.require("python3");
        Requirements.program("curl");
        String guide = Files.readString(Path.of("docs/setting/guide.md"));
        Map<String, List<String>> blocks = BLOCK.matcher(guide)
                .results()
                .collect(Collectors.groupingBy(
                        block -> block.group(1), Collectors.mapping(block -> block.group(2), Collectors.toList())));
        Path folder = ServerProcess.newFolder();
        Map<String, String> settings = ServerProcess.settings(folder.resolve("data"));
        settings.put(
                "UMPIRE_PROBLEMS",
                Files.createDirectory(folder.resolve("no problems")).toString());
        settings.put("UMPIRE_ADMIN_PASSWORD", Client.PASSWORD);
        try (ServerProcess server = ServerProcess.start(settings)) {
            server.anybody().register("teacher");
            server.anybody()
                    .signIn("admin", Client.PASSWORD)
                    .send("PATCH", "users/teacher", Client.json("role", "instructor"))
                    .expect(200);
            String script = String.join("", blocks.get("sh"))
                    .replace("http://127.0.0.1:8080", server.address().toString());
            Map<String, String> environment = Map.of(
                    "PATH",
                    Path.of("").toAbsolutePath() + ":" + System.getenv("PATH"),
                    "XDG_CONFIG_HOME",
                    folder.toString());
            File typed = Files.writeString(folder.resolve("typed"), "teacher\n" + Client.PASSWORD + "\n")
                    .toFile();
            String output = Shell.run(Shell.command(environment, List.of("sh", "-ec", script))
                            .directory(folder.toFile())
                            .redirectInput(typed))
                    .exited(0);

            assertThat(withoutTimes(output.replace(server.address().toString(), "http://127.0.0.1:8080")))
                    .containsSubsequence(blocks.get("text").stream()
                            .flatMap(String::lines)
                            .map(GuideIT::withoutTimes)
                            .toList());
            assertThat(server.anybody().get("leaderboard").each("score")).containsExactly("30");
            assertThat(Files.getPosixFilePermissions(folder.resolve("umpire/login.json")))
                    .isEqualTo(PosixFilePermissions.fromString("rw-------"));
        } finally {
            PathUtils.deleteDirectory(folder);
        }
    }

    private static String withoutTimes(String text) {
        return text.replaceAll("\\d\\.\\d\\d s", "T");
    }
}
