package dev.umpire.course;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.testing.AtOnce;
import dev.umpire.testing.Classroom;
import dev.umpire.testing.Client;
import dev.umpire.testing.ServerProcess;
import java.io.IOException;
import java.io.Writer;
import java.net.http.HttpRequest;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Runs alone, since the four rosters are read in turn, and busy neighbours make the last wait too long. */
@Tag("alone")
class LargeRostersIT {
    private static final int ROWS = 10_000;

    @Test
    void fourOfTheLargestAtOnceAreAnsweredInTheDefaultHeap() throws IOException {
        Path folder = ServerProcess.newFolder();
        Map<String, String> settings = ServerProcess.settings(folder.resolve("data"));
        settings.put(
                "UMPIRE_PROBLEMS",
                Files.createDirectory(folder.resolve("no problems")).toString());
        settings.put("UMPIRE_ADMIN_PASSWORD", Client.PASSWORD);
        try (ServerProcess server = ServerProcess.start(settings)) {
            sendFour(server.anybody().signIn("admin", Client.PASSWORD), folder.resolve("roster.csv"));
        } finally {
            PathUtils.deleteDirectory(folder);
        }
    }

    /** Three previews and an import. A letter outside Latin-1 makes each row take two bytes a character. */
    static void sendFour(Client admin, Path file) throws IOException {
        try (Writer out = Files.newBufferedWriter(file)) {
            out.write("username,name,email,student_id,section,notes\n");
            for (int row = 0; row < ROWS; row++) {
                out.write("large%1$d,Łucja %1$d,large%1$d@example.edu,%1$d,Ł%2$s,%3$s\n"
                        .formatted(row, "x".repeat(900), "y".repeat(2200)));
            }
        }
        assertThat(Files.size(file)).isGreaterThan(30L << 20);
        HttpRequest.BodyPublisher body = HttpRequest.BodyPublishers.ofFile(file);
        List<Classroom> rooms = Stream.generate(() -> Classroom.open(admin, InstantSource.system()))
                .limit(4)
                .toList();
        List<String> added = AtOnce.run(
                4,
                i -> admin.send("PUT", rooms.get(i).path() + "/roster?dry_run=" + (i > 0), body)
                        .expect(200)
                        .field("added"));
        assertThat(added).containsOnly(Integer.toString(ROWS));
        assertThat(admin.get(rooms.get(0).path() + "/roster?limit=1").each("username"))
                .containsExactly("large0");
    }
}
