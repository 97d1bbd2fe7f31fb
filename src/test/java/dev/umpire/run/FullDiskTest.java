package dev.umpire.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.run.process.DiskWatch;
import dev.umpire.run.sandbox.Runner;
import dev.umpire.run.sandbox.Sandbox;
import dev.umpire.run.sandbox.SharedSandbox;
import dev.umpire.run.sandbox.TrustedRunner;
import dev.umpire.testing.Sandboxes;
import dev.umpire.testing.Shell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The runs are made by another JVM, to which bubblewrap gives a real file system of 4 MiB. */
class FullDiskTest {
    @Test
    void aRunThatFillsTheDiskIsOurFaultThoughItExitsWithZero(@TempDir Path folder) {
        Sandboxes.require();
        String printed = Shell.run(
                        Map.of(),
                        "bwrap",
                        "--dev-bind",
                        "/",
                        "/",
                        "--size",
                        Integer.toString(4 << 20),
                        "--tmpfs",
                        folder.toString(),
                        Jdk.TOOLS.resolve("java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        FullDiskTest.class.getName(),
                        folder.toString())
                .exited(0);
        assertThat(printed.lines().map(line -> line.replaceFirst(" at /.*", "")))
                .containsExactly(
                        "The disk is full",
                        "exited with code 0",
                        "The disk is full",
                        "exited with code 0",
                        "The disk is full",
                        "exited with code 0",
                        "The disk is full",
                        "a bystander knows");
    }

    public static void main(String[] arguments) throws Exception {
        Path folder = Path.of(arguments[0]);
        Files.createDirectory(folder.resolve("program"));
        Sandbox sandbox = new Sandbox(List.of());
        try (SharedSandbox series = new SharedSandbox(sandbox, folder)) {
            for (Runner runner : List.of(new TrustedRunner(), sandbox, series)) {
                report(runner, folder, "head -c 8M /dev/zero; true");
                report(runner, folder, "head -c 8K /dev/zero; true");
            }
        }
        // It would end with room to spare, but is stopped long before.
        DiskWatch bystander = new DiskWatch(folder);
        report(new TrustedRunner(), folder, "head -c 8M /dev/zero >own; sleep 20; rm own");
        System.out.println(
                bystander.hasBeenFull() && !new DiskWatch(folder).hasBeenFull() ? "a bystander knows" : "missed");
    }

    private static void report(Runner runner, Path folder, String script) throws InterruptedException {
        Program program = new Program("fill", folder.resolve("program"), List.of("sh", "-c", script));
        Limits limits = Limits.of(Duration.ofSeconds(60), 1 << 30, 1 << 30);
        try {
            System.out.println(runner.run(new Run(program, null, folder.resolve("out"), limits))
                    .description());
        } catch (IOException ours) {
            System.out.println(ours.getMessage());
        }
    }
}
