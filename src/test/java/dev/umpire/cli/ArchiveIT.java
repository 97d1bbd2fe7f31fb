package dev.umpire.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.platform.DataFolder;
import dev.umpire.testing.HeldAttempt;
import dev.umpire.testing.Josephus;
import dev.umpire.testing.Requirements;
import dev.umpire.testing.ServerProcess;
import dev.umpire.testing.Shell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.Test;

class ArchiveIT {
    @Test
    void theArchiveServesAsAnOrdinaryUserWithThePostgresThatItBrings() throws IOException {
        String name = "umpire-" + System.getProperty("umpire.version");
        Path folder = ServerProcess.newFolder();
        try {
            Path place = Files.createDirectory(folder.resolve("some where"));
            Shell.run(
                            Map.of(),
                            Requirements.program("tar").toString(),
                            "-xzf",
                            "target/" + name + ".tar.gz",
                            "-C",
                            place.toString())
                    .exited(0);
            assertThat(place.toFile().list()).containsExactly(name);
            Path home = Files.createDirectory(folder.resolve("home"));
            List<String> command = new ArrayList<>();
            if (DataFolder.isRoot()) {
                Files.setAttribute(home, "unix:uid", 65_534);
                command.addAll(List.of(
                        Requirements.program("setpriv").toString(),
                        "--reuid=65534",
                        "--regid=65534",
                        "--clear-groups"));
            }
            Path link = Files.createSymbolicLink(folder.resolve("umpire"), place.resolve(name + "/bin/umpire"));
            command.addAll(List.of(link.toString(), "serve"));

            Map<String, String> settings = ServerProcess.settings(home);
            // The ordinary user may be unable to read this checkout.
            settings.remove("UMPIRE_LANGUAGES");
            settings.remove("UMPIRE_DATA");
            settings.putAll(Map.of("HOME", home.toString(), "XDG_DATA_HOME", "", "UMPIRE_POSTGRES_BIN", "bundled"));
            // The other tests' servers do not verify their classes, and this one does.
            settings.put("UMPIRE_JAVA_OPTS", "-XX:TieredStopAtLevel=1");
            HeldAttempt attempt;
            try (ServerProcess server = ServerProcess.start(settings, command)) {
                assertThat(server.anybody().get("problems").each("slug")).hasSize(30);
                attempt = server.anybody().register("ann").open("josephus");
            }
            assertThat(home.resolve(".local/share/umpire/postgresql/cluster/PG_VERSION"))
                    .hasContent("17");

            // Whichever version is installed, the one that made the cluster must open it.
            settings.remove("UMPIRE_POSTGRES_BIN");
            try (ServerProcess server = ServerProcess.start(settings, command)) {
                assertThat(attempt.verdict(Josephus.solve(attempt.input()))).isEqualTo("AC");
                assertThat(server.anybody().get("leaderboard").each("username")).containsExactly("ann");
            }
        } finally {
            PathUtils.deleteDirectory(folder);
        }
    }
}
