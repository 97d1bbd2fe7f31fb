package dev.umpire.run.process;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.umpire.run.Ending;
import dev.umpire.run.Limits;
import dev.umpire.run.Program;
import dev.umpire.run.Run;
import dev.umpire.run.sandbox.Sandbox;
import dev.umpire.testing.Requirements;
import dev.umpire.testing.Sandboxes;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.UUID;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Umpire on a real cgroup of version 2. Each test makes a cgroup beneath that of its own process, changes nothing outside
 * it, and removes it. Where the machine allows none, the tests are skipped with the reason, in CI too.
 */
class CgroupKernelTest {
    private Path root;

    /** An idle process in the test's cgroup, in the place of the server. */
    private Process server;

    @BeforeEach
    void makeACgroup() throws IOException {
        // If the tests' own cgroup is delegated, the sandbox enables its controllers, which the new one then has.
        Sandboxes.require("python3");
        server = new ProcessBuilder("cat").start();
        try {
            root = Files.createDirectory(ownCgroup().resolve("umpire-test-" + UUID.randomUUID()));
            Files.writeString(root.resolve("cgroup.procs"), Long.toString(server.pid()));
        } catch (IOException | NoSuchElementException e) {
            Requirements.skip("a cgroup of version 2 in which it may make its own (" + e + ")");
        }
    }

    /** It also finds the hierarchy that is mounted beside those of version 1, which a server would not use. */
    private static Path ownCgroup() throws IOException {
        Path hierarchy = Files.readAllLines(Path.of("/proc/self/mounts")).stream()
                .map(line -> line.split(" ", -1))
                .filter(fields -> fields[2].equals("cgroup2"))
                .map(fields -> Path.of(fields[1]))
                .findFirst()
                .orElseThrow(() -> new NoSuchElementException("none is mounted"));
        return Files.readAllLines(Path.of("/proc/self/cgroup")).stream()
                .flatMap(line -> Cgroups.locate(hierarchy, line).stream())
                .findFirst()
                .orElseThrow(() -> new NoSuchElementException("this process is in none"));
    }

    @AfterEach
    void removeIt() throws IOException {
        if (server != null) {
            server.destroyForcibly().onExit().join();
        }
        if (root != null) {
            for (File child : children()) {
                new Cgroup(child.toPath()).remove();
            }
            new Cgroup(root).remove();
        }
    }

    private File[] children() {
        return root.toFile().listFiles(File::isDirectory);
    }

    private void mark(char value) {
        try {
            Files.setAttribute(root, "user:delegate", new byte[] {(byte) value});
        } catch (IOException | UnsupportedOperationException e) {
            Requirements.skip("extended attributes on a cgroup (" + e + ")");
        }
    }

    private boolean hasControllers() throws IOException {
        return List.of(Files.readString(root.resolve("cgroup.controllers"))
                        .strip()
                        .split(" ", -1))
                .containsAll(List.of("memory", "pids"));
    }

    @Test
    void onlyACgroupThatIsMarkedAsDelegatedIsTakenOver() throws IOException {
        assertThat(Cgroups.ifDelegated(root)).isEmpty();
        mark('0');
        assertThat(Cgroups.ifDelegated(root)).isEmpty();
        assertThat(children()).isEmpty();

        mark('1');
        assertThat(Cgroups.ifDelegated(root).isPresent())
                .as("whether it is used")
                .isEqualTo(hasControllers());
        assertThat(root.resolve("cgroup.procs")).content().isEmpty();
        assertThat(root.resolve("umpire/cgroup.procs")).hasContent(Long.toString(server.pid()));
    }

    @Test
    void theCpuTimeOfAnOrphanCountsAndItsCgroupIsRemovedAfterIt() throws Exception {
        Cgroup cgroup = new Cgroup(Files.createDirectory(root.resolve("run")));
        assertThat(cgroup.cpuTime()).isZero();
        Process parent = new ProcessBuilder(
                        "sh",
                        "-c",
                        "echo $$ >\"$0\" || exit; python3 -c \"$1\" &",
                        cgroup.members().toString(),
                        "import time\nwhile time.process_time() < 0.2: pass")
                .start();

        assertThat(parent.waitFor()).isZero();
        await().until(() -> cgroup.cpuTime().toMillis() >= 200);
        cgroup.remove();
        assertThat(cgroup.folder()).doesNotExist();
    }

    /** A file in memory that the program has not mapped is invisible to polling. */
    @Test
    void memoryThatOnlyTheKernelHoldsIsLimited(@TempDir Path folder) throws Exception {
        if (!hasControllers()) {
            Requirements.skip("the memory and pids controllers in a cgroup of version 2");
        }
        Sandbox sandbox = new Sandbox(List.of(), Cgroups.takeOver(root), false);

        assertThat(holdInTheKernel(1, sandbox, folder).description()).isEqualTo("exited with code 0");
        assertThat(holdInTheKernel(450, sandbox, folder).cause()).isEqualTo(Ending.Cause.MEMORY);
        assertThat(children()).extracting(File::getName).containsExactly("umpire");
    }

    private static Ending holdInTheKernel(int mebibytes, Sandbox sandbox, Path folder) throws Exception {
        String source = "import os\nfile = os.memfd_create('held')\nfor _ in range(%d): os.write(file, bytes(1 << 20))"
                .formatted(mebibytes);
        Program program = new Program(
                "hold", Files.createDirectories(folder.resolve("program")), List.of("python3", "-c", source));
        return sandbox.run(
                new Run(program, null, folder.resolve("out"), Limits.of(Duration.ofSeconds(60), 64 << 20, 1000)));
    }
}
