package dev.umpire.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.run.sandbox.Sandbox;
import dev.umpire.run.sandbox.SharedSandbox;
import dev.umpire.testing.Requirements;
import dev.umpire.testing.Sandboxes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What sharing a sandbox adds. {@code SandboxTest} tries the walls and limits of a series too. */
class SharedSandboxTest {
    private static final Limits LIMITS = new Limits(Duration.ofMillis(700), Duration.ofSeconds(60), 1L << 30, 1 << 20);

    @TempDir
    Path folder;

    private SharedSandbox series;

    @BeforeEach
    void begin() {
        series = new SharedSandbox((Sandbox) Sandboxes.require("python3").runner(), folder);
        Requirements.require(Sandbox.knowsPeakMemory(), "GNU time");
    }

    @AfterEach
    void end() throws IOException {
        if (series != null) {
            series.close();
        }
    }

    /** The program is always the same: it does what its input says. */
    private Ending obey(String script) throws Exception {
        Program program = new Program("probe", Files.createDirectories(folder.resolve("program")), List.of("sh", "-s"));
        Path input = Files.writeString(Files.createTempFile(folder, "input", ""), script);
        return series.run(new Run(program, input, folder.resolve("out"), LIMITS));
    }

    private String printed(String script) throws Exception {
        Ending ending = obey(script);
        assertThat(ending.exitedWith(0)).as(ending.description()).isTrue();
        return Files.readString(folder.resolve("out")).strip();
    }

    @Test
    void runsShareASandboxButNoStreamsOrFigures() throws Exception {
        int first = Integer.parseInt(printed("echo $$"));
        String busy = "python3 -c 'import time; held = b\"x\" * (60 << 20)\nwhile time.process_time() < 0.4: pass'";
        for (int i = 0; i < 3; i++) {
            Ending heavy = obey(busy + "; echo a long line; echo trouble >&2; exit 3");
            assertThat(heavy.description()).isEqualTo("exited with code 3: trouble");
            assertThat(heavy.cpuTime().toMillis()).isGreaterThanOrEqualTo(380);
            assertThat(heavy.memoryBytes()).isGreaterThan(60 << 20);
        }
        Ending light = obey("echo $$");
        assertThat(Integer.parseInt(Files.readString(folder.resolve("out")).strip()))
                .isGreaterThan(first + 6);
        assertThat(light.errors()).isEmpty();
        assertThat(light.memoryBytes()).isLessThan(20 << 20);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "echo x >/tmp/.kept",
                "echo x >kept",
                "echo x >/dev/shm/kept",
                "echo x >../kept",
                "echo x >/tmp/kept; chmod -r /box/tmp",
                "rmdir /box/tmp; echo x >/box/tmp",
                "ipcmk -M 1000",
                "tail -f /dev/null &"
            })
    void nothingIsLeftForTheNextRun(String leaving) throws Exception {
        String look =
                "ls -lA --time-style=+ /box/tmp /box/work; ls -A /box; cat /proc/sysvipc/shm; set -- /proc/[0-9]*; echo $#";
        String fresh = printed(look);
        printed(leaving);
        assertThat(printed(look)).isEqualTo(fresh);
    }

    @Test
    void aRunSeesNoOtherInputAndCannotReachWhatMeasuresIt() throws Exception {
        printed("# the first secret");
        assertThat(
                        printed(
                                "grep -rl 'first [s]ecret' /box; for f in /proc/1/fd/1 /proc/$PPID/fd/1 /proc/$PPID/fd/2 /proc/1/mem /proc/$PPID/mem; do (: >>$f) 2>/dev/null && echo $f; done; ls /proc/self/fd"))
                .isEqualToIgnoringWhitespace("0 1 2 3");
    }

    @Test
    void aRunThatEndsWhatMeasuresItIsStillHeldToItsLimitAndSoIsTheNext() throws Exception {
        assertThat(obey("kill -9 $PPID; while :; do :; done").cause()).isEqualTo(Ending.Cause.CPU_TIME);
        assertThat(printed("echo fine")).isEqualTo("fine");
    }
}
