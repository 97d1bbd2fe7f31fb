package dev.umpire.run.process;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.umpire.run.Ending;
import dev.umpire.run.Limits;
import dev.umpire.run.Program;
import dev.umpire.run.Run;
import dev.umpire.run.sandbox.Sandbox;
import dev.umpire.testing.Sandboxes;
import java.io.IOException;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What Umpire writes to a cgroup and reads from it, with plain files in place of the kernel's. It runs everywhere. */
class CgroupFilesTest {
    private static final Limits LIMITS = Limits.of(Duration.ofSeconds(60), 100 << 20, 1000);

    @TempDir
    Path root;

    @TempDir
    Path folder;

    @BeforeEach
    void holdOneProcess() throws IOException {
        Files.writeString(root.resolve("cgroup.procs"), "4711\n");
    }

    @ParameterizedTest
    @CsvSource({
        "0::/system.slice/umpire.service, system.slice/umpire.service",
        "0::/system.slice/umpire.service/umpire, system.slice/umpire.service",
        "0::/, ''"
    })
    void aProcessFindsTheCgroupInWhichItStarted(String membership, String expected) {
        assertThat(Cgroups.locate(root, membership + "\n")).contains(root.resolve(expected));
    }

    @Test
    void aSystemWithVersionOneHasNoneToUse() {
        assertThat(Cgroups.locate(root, "4:memory:/umpire.service\n0::/umpire.service\n"))
                .isEmpty();
        assertThat(Cgroups.locate(root, "")).isEmpty();
    }

    @Test
    void aCgroupWithoutTheMarkOfDelegationIsLeftAlone() {
        assertThat(Cgroups.ifDelegated(root)).isEmpty();
        assertThat(root.toFile().list()).containsExactly("cgroup.procs");
    }

    @Test
    void takingOverMovesTheProcessesToAChildAndEnablesTheControllers() throws IOException {
        Cgroups.takeOver(root);

        assertThat(root.resolve("umpire/cgroup.procs")).hasContent("4711");
        assertThat(root.resolve("cgroup.subtree_control")).hasContent("+memory +pids");
    }

    @Test
    void takingOverGivesUpIfTheControllersAreRefused() throws IOException {
        Files.createDirectory(root.resolve("cgroup.subtree_control"));

        assertThatThrownBy(() -> Cgroups.takeOver(root))
                .isInstanceOf(IOException.class)
                .hasMessageContaining("subtree_control");
    }

    @Test
    void eachRunGetsACgroupWithRoomForItsFilesAndItsLaunchers() throws IOException {
        Cgroups cgroups = Cgroups.takeOver(root);
        Path run = cgroups.create(LIMITS).folder();

        assertThat(run).hasParentRaw(root).isNotEqualTo(cgroups.create(LIMITS).folder());
        assertThat(run.resolve("memory.max")).hasContent(Long.toString((100L + 256 + 16) << 20));
        assertThat(run.resolve("memory.oom.group")).hasContent("1");
        assertThat(run.resolve("pids.max")).hasContent("264");
        assertThat(run.resolve("memory.swap.max")).doesNotExist();
    }

    @Test
    void swapIsForbiddenWhereTheKernelCountsIt() throws IOException {
        Path swap = Files.writeString(folder.resolve("memory.swap.max"), "max");
        new Cgroup(folder).limit(LIMITS);

        assertThat(swap).hasContent("0");
    }

    @Test
    void aFigureIsReadByItsWholeName() throws IOException {
        Files.writeString(folder.resolve("cpu.stat"), "usage_usec 1500000\nuser_usec 1000000\nusage_usec_other 7\n");
        Files.writeString(folder.resolve("memory.events"), "max 9\noom 1\noom_kill 0\noom_group_kill 1\n");

        assertThat(new Cgroup(folder).cpuTime()).hasMillis(1500);
        assertThat(new Cgroup(folder).ranOutOfMemory()).isFalse();
    }

    /** The program only waits for its input to end, so a passed limit can come from nothing but the cgroup's figures. */
    @ParameterizedTest
    @CsvSource({"0, 0, EXITED", "61000000, 0, CPU_TIME", "0, 1, MEMORY"})
    void aSandboxedRunJoinsItsCgroupAndIsJudgedByItsFigures(long micros, int kills, Ending.Cause expected)
            throws Exception {
        Sandboxes.require();
        Sandbox sandbox = new Sandbox(List.of(), Cgroups.takeOver(root), false);
        Program cat = new Program("cat", Files.createDirectory(folder.resolve("program")), List.of("cat"));
        Execution execution =
                Execution.start(sandbox, new Run(cat, null, folder.resolve("out"), LIMITS), Execution.Streams.PIPES);
        Path cgroup = onlyRun();
        Path members = cgroup.resolve("cgroup.procs");
        await().until(() -> members.toFile().length() > 0);
        Files.writeString(cgroup.resolve("cpu.stat"), "usage_usec " + micros);
        Files.writeString(cgroup.resolve("memory.events"), "oom_kill " + kills);
        Files.writeString(cgroup.resolve("cgroup.events"), "populated 0");
        execution.process().getOutputStream().close();

        assertThat(members).hasContent(Long.toString(execution.process().pid()));
        assertThat(execution.await().cause()).isEqualTo(expected);
        // Closing removes the cgroup. Only the kernel's folders can be removed with their files still in them.
        assertThatThrownBy(execution::close)
                .isInstanceOf(DirectoryNotEmptyException.class)
                .hasMessage(cgroup.toString());
    }

    private Path onlyRun() throws IOException {
        try (Stream<Path> children = Files.list(root)) {
            List<Path> runs = children.filter(
                            child -> child.getFileName().toString().startsWith("run-"))
                    .toList();
            assertThat(runs).hasSize(1);
            return runs.get(0);
        }
    }
}
