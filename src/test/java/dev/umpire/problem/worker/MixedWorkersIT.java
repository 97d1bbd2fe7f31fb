package dev.umpire.problem.worker;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.umpire.testing.Client;
import dev.umpire.testing.Fleet;
import dev.umpire.testing.HeldProgram;
import dev.umpire.testing.Sandboxes;
import dev.umpire.testing.ServerProcess;
import dev.umpire.testing.SmallPackage;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** A web node that has no compiler, a worker that lacks C, and one that lacks Python. */
@Tag("slow")
final class MixedWorkersIT {
    private static final String WEB = Fleet.WEB.get(0);
    private static final String WITH_PYTHON = Fleet.WORKERS.get(0);
    private static final String WITH_C = Fleet.WORKERS.get(1);
    private static final String IN_C =
            "#include <stdio.h>\nint main(void) { int n; scanf(\"%d\", &n); printf(\"%d\\n\", n); }\n";

    private final Path folder = ServerProcess.newFolder();

    @AfterEach
    void removeTheFolder() throws IOException {
        PathUtils.deleteDirectory(folder);
    }

    /** Makes the node's descriptions of these languages name a compiler that does not exist. */
    private void takeAway(Fleet fleet, String node, String... codes) throws IOException {
        Path languages = folder.resolve("languages-of-" + node);
        FileUtils.copyDirectory(new File("src/test/languages"), languages.toFile());
        for (String code : codes) {
            Files.writeString(languages.resolve(code + ".yaml"), "compile: no-such-compiler {sources}\n");
        }
        fleet.set(node, "UMPIRE_LANGUAGES", languages.toString());
    }

    @Test
    void whatSomeWorkerCanRunIsOfferedAndWaitsForThatWorker() throws IOException {
        Sandboxes.require("c", "python3");
        Path problems = folder.resolve("problems");
        String slug = new SmallPackage(problems).secret("1", "1").slug();
        try (Fleet fleet = new Fleet(folder, problems)) {
            takeAway(fleet, WEB, "c", "cpp", "java", "python3");
            takeAway(fleet, WITH_PYTHON, "c", "cpp", "java");
            takeAway(fleet, WITH_C, "python3", "cpp", "java");
            fleet.startMissing(List.of(WEB, WITH_PYTHON));
            Client admin = fleet.node(WEB).anybody().signIn("admin", Client.PASSWORD);
            Client ann = admin.register("ann");
            Client bob = admin.register("bob");

            await().until(() -> admin.get("status").text().contains("\"C does not work on this machine")
                    && ann.get("languages").each("code").contains("python3"));
            assertThat(ann.get("languages").each("code")).doesNotContain("c", "cpp", "java");
            assertThat(HeldProgram.offer(ann, slug, "language=c", IN_C.getBytes(UTF_8))
                            .refusal(422))
                    .contains("does not run", "python3", "no-such-compiler");

            fleet.startMissing(List.of(WITH_C));
            await().until(() -> ann.get("languages").each("code").contains("c"));
            assertThat(admin.get("status").json().required("workers")).hasSize(2);

            fleet.node(WITH_C).kill();
            HeldProgram inC = HeldProgram.send(ann, slug, "c", IN_C);
            assertThat(HeldProgram.python(bob, slug, HeldProgram.ECHO).result()).isEqualTo("AC 100");
            assertThat(inC.queuePosition()).as("it was passed over").isEqualTo(1);

            fleet.startMissing(List.of(WITH_C));
            assertThat(inC.result()).isEqualTo("AC 100");
            assertThat(admin.get("status").json().required("workers"))
                    .as("a worker that is started again replaces its report")
                    .hasSize(2);
        }
    }
}
