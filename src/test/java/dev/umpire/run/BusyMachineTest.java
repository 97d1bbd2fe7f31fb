package dev.umpire.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.run.process.InteractiveRun;
import dev.umpire.run.process.LineSession;
import dev.umpire.run.sandbox.Sandbox;
import dev.umpire.run.sandbox.SharedSandbox;
import dev.umpire.testing.Sandboxes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each program here shares one core with many loops, and so needs longer than it may be idle. */
class BusyMachineTest {
    private static final int LOOPS = 12;
    private static final Duration IDLE = Duration.ofSeconds(1);
    private static final Limits LIMITS = new Limits(Duration.ofSeconds(60), IDLE, 1L << 30, 1 << 20);

    /** Uses 0.12 s of CPU time. */
    private static final String WORK =
            "until read -r _ _ _ _ _ _ _ _ _ _ _ _ _ u s _ </proc/$$/stat; [ $((u + s)) -ge 12 ]; do :; done; ";

    @TempDir
    Path folder;

    private final List<Process> loops = new ArrayList<>();
    private Sandbox sandbox;
    private String core;

    @BeforeEach
    void crowdOneCore() throws IOException {
        sandbox = (Sandbox) Sandboxes.require().runner();
        core = Files.readString(Path.of("/proc/self/status"))
                .replaceFirst("(?s).*Cpus_allowed_list:\\s+(\\d+).*", "$1");
        for (int i = 0; i < LOOPS; i++) {
            // Some kernels share a core out by session.
            loops.add(
                    new ProcessBuilder("setsid", "taskset", "-c", core, "sh", "-c", "ulimit -t 5; while :; do :; done")
                            .start());
        }
    }

    @AfterEach
    void endTheLoops() {
        loops.forEach(Process::destroyForcibly);
    }

    private Run crowded(String script, Limits limits) throws IOException {
        Path home = Files.createTempDirectory(folder, "program");
        Program program = new Program("script", home, List.of("taskset", "-c", core, "sh", "-c", script));
        return new Run(program, null, Files.createTempFile(folder, "printed", ""), limits);
    }

    @Test
    void aBuildThatWaitsForACoreEnds() throws Exception {
        Run run = crowded(WORK + "exit 42", LIMITS);

        assertThat(sandbox.run(run.writingTo(run.program().folder())).description())
                .isEqualTo("exited with code 42");
    }

    @Test
    void soDoesAScriptOfManyShortCommands() throws Exception {
        Run run = crowded("for i in $(seq 150); do cat /dev/null; done; exit 42", LIMITS);

        assertThat(sandbox.run(run).description()).isEqualTo("exited with code 42");
    }

    @Test
    void anEndlessLoopIsStoppedForItsCpuTime() throws Exception {
        Limits brief = new Limits(Duration.ofMillis(120), IDLE, 1L << 30, 1 << 20);

        try (SharedSandbox series = new SharedSandbox(sandbox, folder)) {
            assertThat(series.run(crowded("while :; do :; done", brief)).cause())
                    .isEqualTo(Ending.Cause.CPU_TIME);
        }
    }

    @Test
    void aSolutionIsNotIdleWhileItsValidatorWaitsForACore() throws Exception {
        Run validator = crowded(WORK + "echo 5; read -r n; exit $n", LIMITS).waitingAlso(Duration.ofMinutes(1));
        Run solution = crowded("read -r n; echo $((n + 37))", LIMITS);

        InteractiveRun dialogue = InteractiveRun.hold(sandbox, validator, sandbox, solution, Set.of(43));

        assertThat(List.of(dialogue.validator(), dialogue.solution()))
                .extracting(Ending::description)
                .containsExactly("exited with code 42", "exited with code 0");
    }

    @Test
    void aLineIsHeardFromAProgramThatWaitsForACore() throws Exception {
        try (LineSession conversation = LineSession.start(sandbox, crowded(WORK + "echo late", LIMITS))) {
            assertThat(conversation.readLine(IDLE)).contains("late");
        }
    }

    @Test
    void twoProgramsThatWaitForEachOtherAreStillStopped() throws Exception {
        Run validator = crowded("read -r n; exit 42", LIMITS).waitingAlso(Duration.ofMinutes(1));

        InteractiveRun dialogue =
                InteractiveRun.hold(sandbox, validator, sandbox, crowded("read -r n", LIMITS), Set.of(43));

        assertThat(dialogue.solution()).extracting(Ending::cause).isEqualTo(Ending.Cause.WALL_TIME);
    }
}
