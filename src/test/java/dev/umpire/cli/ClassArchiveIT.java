package dev.umpire.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.umpire.testing.ServerProcess;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class ClassArchiveIT {
    private static final String FROM_THE_ARCHIVE = "dev.umpire.cli.admin.ServerMain source: shared objects file";

    private final Path folder = ServerProcess.newFolder();
    private final Path data = folder.resolve("my data");
    private final Path archive = data.resolve("class-archive/server.jsa");
    private final Path loaded = folder.resolve("loaded.log");

    @AfterEach
    void removeTheFolder() throws IOException {
        PathUtils.deleteDirectory(folder);
    }

    @Test
    void aDamagedArchiveIsIgnoredAndReplacedByOneThatTheNextStartUses() throws IOException {
        FileUtils.writeByteArrayToFile(archive.toFile(), new byte[4096]);

        // Stopped while it is making the archive.
        ProcessHandle dump;
        try (ServerProcess server = start()) {
            dump = await().until(() -> dumpsOf(server), found -> !found.isEmpty())
                    .get(0);
        }
        await().until(() -> !dump.isAlive() || dump.info().arguments().isEmpty());
        assertThat(archive).hasSize(4096);

        try (ServerProcess server = start()) {
            server.anybody().get("problems").expect(200);
            await().atMost(Duration.ofMinutes(5)).until(() -> Files.size(archive) > 4096);
        }
        assertThat(Files.readString(loaded).contains(FROM_THE_ARCHIVE)).isFalse();

        try (ServerProcess server = start()) {
            server.anybody().get("problems").expect(200);
        }
        assertThat(Files.readString(loaded).contains(FROM_THE_ARCHIVE)).isTrue();
        assertThat(archive.getParent().toFile().list())
                .as("the archive and the last run's class list")
                .hasSize(2);
    }

    private static List<ProcessHandle> dumpsOf(ServerProcess server) {
        return ProcessHandle.of(server.pid())
                .orElseThrow()
                .children()
                .filter(child -> child.info().commandLine().orElse("").contains("-Xshare:dump"))
                .toList();
    }

    private ServerProcess start() {
        Map<String, String> settings = ServerProcess.settings(data);
        settings.put(
                "UMPIRE_JAVA_OPTS", "-XX:TieredStopAtLevel=1 -Dumpire.archive.delay=0 -Xlog:class+load:file=" + loaded);
        return ServerProcess.start(settings);
    }
}
