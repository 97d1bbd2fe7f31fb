package dev.umpire.run;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.run.process.InteractiveRun;
import dev.umpire.run.sandbox.Sandbox;
import dev.umpire.run.sandbox.SharedSandbox;
import dev.umpire.testing.Requirements;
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
                "echo x >/dev/shm/kept; chmod -r /dev/shm/",
                "echo x >../kept",
                "echo x >/tmp/kept; chmod -r /box/tmp",
                "rmdir /box/tmp; echo x >/box/tmp",
                "ipcmk -M 1000",
                "tail -f /dev/null &"
            })
    void nothingIsLeftForTheNextRun(String leaving) throws Exception {
        String look =
                "ls -lA --time-style=+ /box/tmp /box/work /dev/shm/; ls -A /box; cat /proc/sysvipc/shm; set -- /proc/[0-9]*; echo $#";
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

    private Run call(String script, String... arguments) throws IOException {
        Path own = Files.createDirectories(folder.resolve("program"));
        Program program = new Program("probe", own, List.of("sh", "-c", script)).withArguments(List.of(arguments));
        return new Run(program, null, folder.resolve("out"), LIMITS);
    }

    @Test
    void eachRunOfAValidatorHasItsOwnArgumentsFilesAndFeedback() throws Exception {
        String script = "cat \"$0\" /box/file0/* ; ls -A \"$1\"; printf %s \"$3\" >\"$1/$2\"; echo $$ >&2";
        List<Integer> processes = new ArrayList<>();
        for (String name : List.of("first", ".second", "third")) {
            Path answer = Files.writeString(folder.resolve(name + ".ans"), name + " ");
            Path feedback = Files.createDirectory(folder.resolve(name));
            String odd = "it's \"$(" + name + ")\"\n\\";
            Ending ending = series.run(call(script, answer.toString(), feedback.toString(), name, odd)
                    .reading(answer)
                    .writingTo(feedback));

            assertThat(folder.resolve("out")).content().isEqualTo(name + " " + name + " ");
            assertThat(feedback.toFile().list()).containsExactly(name);
            assertThat(feedback.resolve(name)).content().isEqualTo(odd);
            processes.add(Integer.parseInt(ending.errors().strip()));
        }
        assertThat(processes)
                .as("numbers in one sandbox")
                .doesNotHaveDuplicates()
                .isSorted();
    }

    private InteractiveRun talk(String validator, String solution) throws Exception {
        try (SharedSandbox judges = new SharedSandbox(series.sandbox().orElseThrow(), folder)) {
            return InteractiveRun.hold(judges, call(validator), series, call(solution), Set.of(43));
        }
    }

    @Test
    void dialoguesShareASandboxButNothingThatWasLeftUnread() throws Exception {
        List<Integer> processes = new ArrayList<>();
        for (int n = 40; n < 43; n++) {
            InteractiveRun dialogue = talk(
                    "echo " + n + "; read -r n; seq 100000; exit $n",
                    "read -r n </dev/stdin; echo $((n + 10)); read -r n; echo $$ >&2");

            assertThat(dialogue.validator().code()).isEqualTo(n + 10);
            processes.add(Integer.parseInt(
                    requireNonNull(dialogue.solution()).errors().strip()));
        }
        assertThat(processes)
                .as("numbers in one sandbox")
                .doesNotHaveDuplicates()
                .isSorted();
    }

    @Test
    void aSolutionThatOpensItsInputAfterTheValidatorHasEndedFindsItsEnd() throws Exception {
        InteractiveRun dialogue = talk("exit 42", "cat; cat /dev/stdin; exit 5");

        assertThat(dialogue.solution()).extracting(Ending::description).isEqualTo("exited with code 5");
    }

    @Test
    void aDialogueFollowsOneThatWasCutShortAndOneThatEndedWhatMeasuresIt() throws Exception {
        assertThat(talk("read -r n; exit 43", "yes stale").solution()).isNull();
        for (String first : List.of(":", "kill -9 $PPID")) {
            InteractiveRun dialogue = talk("read -r n; exit $n", first + "; echo 42");

            assertThat(dialogue.validator().code()).isEqualTo(42);
            assertThat(dialogue.solution()).extracting(Ending::description).isEqualTo("exited with code 0");
        }
    }

    @Test
    void aRunThatEndsWhatMeasuresItIsStillHeldToItsLimitAndSoIsTheNext() throws Exception {
        assertThat(obey("kill -9 $PPID; while :; do :; done").cause()).isEqualTo(Ending.Cause.CPU_TIME);
        assertThat(printed("echo fine")).isEqualTo("fine");
    }
}
