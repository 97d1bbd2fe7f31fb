package dev.umpire.run;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.umpire.run.build.BuildFailure;
import dev.umpire.run.build.Builder;
import dev.umpire.run.build.Source;
import dev.umpire.run.build.Toolchain;
import dev.umpire.run.process.Proc;
import dev.umpire.run.sandbox.Runner;
import dev.umpire.run.sandbox.TrustedRunner;
import dev.umpire.testing.Sandboxes;
import dev.umpire.testing.Shell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.FutureTask;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What holds with and without the sandbox. */
@ParameterizedClass
@ValueSource(booleans = {false, true})
class RunningTest {
    private static final Duration LONG = Duration.ofSeconds(60);
    private static final Limits LIMITS = Limits.of(LONG, 1L << 30, 1 << 20);

    @Parameter
    boolean sandboxed;

    @TempDir
    Path folder;

    private Toolchain toolchain(String... languages) {
        Toolchain sandbox = Sandboxes.require(languages);
        return sandboxed ? sandbox : new Toolchain(new TrustedRunner(), folder);
    }

    private Ending run(Program program, Limits limits) throws Exception {
        return toolchain().runner().run(new Run(program, null, folder.resolve("out"), limits));
    }

    private Ending shell(String script, Limits limits) throws Exception {
        return run(
                new Program("script", Files.createDirectories(folder.resolve("empty")), List.of("sh", "-c", script)),
                limits);
    }

    private Program build(Source source, String... languages) throws Exception {
        return new Builder(folder.resolve("a cache"), toolchain(languages), LIMITS, text -> text.replace("{{n}}", "7"))
                .build(source, 1L << 30);
    }

    private Source source(String name, String text) throws IOException {
        FileUtils.writeStringToFile(folder.resolve(name).toFile(), text, UTF_8);
        String program = StringUtils.substringBefore(name, "/");
        return new Source(program, folder.resolve(program));
    }

    @Test
    void aFailureKeepsItsCodeAndItsErrors() throws Exception {
        assertThat(shell("echo oops >/dev/stderr; exit 3", LIMITS).description())
                .isEqualTo("exited with code 3: oops");
    }

    @Test
    void aProgramCanTerminateItsOwnChild() throws Exception {
        assertThat(shell("sh -c 'kill -TERM $$; exit 0'; [ $? = 143 ] && exit 42", LIMITS)
                        .exitedWith(42))
                .isTrue();
    }

    @Test
    void aProgramThatTerminatesItselfHasFailed() throws Exception {
        assertThat(shell("kill -TERM $$; exit 0", LIMITS).exitedWith(143)).isTrue();
    }

    /** A terminal signals the server's whole process group. */
    @ParameterizedTest
    @ValueSource(strings = {"INT", "HUP"})
    void theSignalsOfATerminalDoNotEndAProgram(String signal) throws Exception {
        String mark = "signalled-" + UUID.randomUUID();
        Path input = Files.createFile(folder.resolve("in"));
        Path output = folder.resolve("out");
        Program program = new Program(
                "script",
                Files.createDirectories(folder.resolve("empty")),
                List.of("sh", "-c", "echo up; until [ -s /dev/stdin ]; do :; done; exit 42 # " + mark));
        Runner runner = toolchain().runner();
        FutureTask<Ending> running = new FutureTask<>(() -> runner.run(new Run(program, input, output, LIMITS)));
        new Thread(running).start();
        await().atMost(LONG).until(() -> output.toFile().length() > 0);

        String ours = groupOf(ProcessHandle.current());
        List<ProcessHandle> reached = Shell.processesNaming(mark).stream()
                .filter(process -> groupOf(process).equals(ours))
                .toList();
        for (ProcessHandle process : reached) {
            Shell.run(Map.of(), "sh", "-c", "kill -" + signal + " " + process.pid())
                    .exited(0);
        }
        Files.writeString(input, "go");

        assertThat(running.get().description()).startsWith("exited with code 42");
        assertThat(reached.isEmpty()).isEqualTo(sandboxed);
    }

    private static String groupOf(ProcessHandle process) {
        String stat = Proc.read(Proc.ROOT.resolve(process.pid() + "/stat"));
        return StringUtils.split(StringUtils.substringAfterLast(stat, ")"))[2];
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aRunThatSomebodyElseKillsIsNotTheProgramsFailure(boolean forcibly) {
        String mark = "victim-" + UUID.randomUUID();
        CompletableFuture<Boolean> killed = CompletableFuture.supplyAsync(() -> await().atMost(LONG)
                .until(
                        () -> ProcessHandle.current()
                                .children()
                                .filter(Shell.processesNaming(mark)::contains)
                                .findAny(),
                        Optional::isPresent)
                .map(top -> forcibly ? top.destroyForcibly() : top.destroy())
                .orElseThrow());
        assertThatThrownBy(() -> shell("while :; do :; done # " + mark, LIMITS))
                .isInstanceOf(IOException.class)
                .hasMessageContaining("killed from outside");
        assertThat(killed.join()).isTrue();
        Shell.processesNaming(mark).forEach(ProcessHandle::destroyForcibly);
    }

    @Test
    void aScriptSavedOnWindowsRuns() throws Exception {
        assertThat(run(build(source("check/run", "\uFEFF#!/bin/sh\r\nexit 42\r\n")), LIMITS)
                        .exitedWith(42))
                .isTrue();
    }

    @Test
    void aBuildScriptMayMakeTheRunScript() throws Exception {
        Program program = build(source("check/build", "#!/bin/sh\nprintf '#!/bin/sh\\nexit 42' >run; chmod +x run\n"));
        assertThat(run(program, LIMITS).exitedWith(42)).isTrue();
    }

    @Test
    void aProgramThatHasLostAFileIsBuiltAgain() throws Exception {
        Source source = source("check/build", "#!/bin/sh\nprintf '#!/bin/sh\nexit 42' >run; chmod +x run\n");
        Builder builder = new Builder(folder.resolve("a cache"), toolchain(), LIMITS, text -> text);
        Files.delete(builder.build(source, 1L << 30).folder().resolve("run"));
        assertThat(run(builder.build(source, 1L << 30), LIMITS).exitedWith(42)).isTrue();
    }

    @Test
    void eachLimitStopsAnEndlessProgram() throws Exception {
        Duration brief = Duration.ofMillis(100);
        assertThat(shell("while :; do :; done", new Limits(brief, LONG, 1 << 30, 100))
                        .cause())
                .isEqualTo(Ending.Cause.CPU_TIME);
        assertThat(shell("exec tail -f /dev/null", new Limits(LONG, brief, 1 << 30, 100))
                        .cause())
                .isEqualTo(Ending.Cause.WALL_TIME);
        assertThat(shell("while :; do echo again; done", Limits.of(LONG, 1 << 30, 100))
                        .cause())
                .isEqualTo(Ending.Cause.OUTPUT);
        assertThat(shell("exec tail /dev/zero", Limits.of(LONG, 32 << 20, 100)).cause())
                .isEqualTo(Ending.Cause.MEMORY);
    }

    @Test
    void aProgramDoesNotSeeTheServersEnvironment() throws Exception {
        shell("exec env", LIMITS);
        assertThat(Files.readAllLines(folder.resolve("out")))
                .extracting(line -> line.substring(0, line.indexOf('=')))
                .contains("PATH", "ONLINE_JUDGE")
                // The last four are set by the shells that start it.
                .isSubsetOf("PATH", "LANG", "ONLINE_JUDGE", "HOME", "TEMP", "PWD", "OLDPWD", "SHLVL", "_");
    }

    @Test
    void aJavaProgramIsBuiltOnceWhateverItsClassIsCalled() throws Exception {
        build(
                source(
                        "hi.java",
                        "\uFEFFpackage a.b; class Helper {} class Other { public static void main(String[] a) { System.out.print(\"\u00e9{{n}}\"); } }"));
        for (int time = 0; time < 2; time++) {
            run(build(source("hi.java", "no longer Java")), LIMITS);
        }
        assertThat(folder.resolve("out")).content(UTF_8).isEqualTo("\u00e97");
    }

    /** A student is asked to choose, but a package that is already stored must go on working. */
    @Test
    void aPackagesJavaProgramWithTwoMainsStartsAtTheFirst() throws Exception {
        String printing = "class %1$s { public static void main(String[] a) { System.out.print(\"%1$s\"); } }";

        run(build(source("two.java", printing.formatted("B") + printing.formatted("A"))), LIMITS);

        assertThat(folder.resolve("out")).hasContent("A");
    }

    @Test
    void aPythonProgramGetsItsArgumentsAndItsIncludedFiles() throws Exception {
        Source plain = source("hi.py", "import sys, extra; print(sys.argv[1], extra.WORD, open('notes.txt').read())");
        source("include/python3/extra.py", "WORD = 'and'");
        source("include/python3/notes.txt", "notes");
        Source source = new Source(plain.name(), plain.path(), null, null, folder.resolve("include"));
        run(build(source, "python3").withArguments(List.of("two $words")), LIMITS);
        assertThat(folder.resolve("out")).hasContent("two $words and notes");
    }

    @Test
    void aFolderOfCOrCppIsOneProgram() throws Exception {
        for (String ending : List.of("c", "cc")) {
            source(ending + "/four.h", "int four(void);");
            source(
                    ending + "/four." + ending,
                    "#include <math.h>\nint four(void) { volatile double x = 16; return sqrt(x); }");
            Source source =
                    source(ending + "/main." + ending, "#include \"four.h\"\nint main(void) { return four(); }");
            assertThat(run(build(source, "c", "cpp"), LIMITS).exitedWith(4))
                    .as(ending)
                    .isTrue();
        }
    }

    @Test
    void aFailedBuildSaysWhoseFaultItIs() {
        assertThatThrownBy(() -> build(source("bad.py", "print 1"), "python3"))
                .isInstanceOfSatisfying(
                        BuildFailure.class,
                        failure -> assertThat(failure.isUnsupported()).isFalse())
                .hasMessageContainingAll("bad.py", "SyntaxError");
        assertThatThrownBy(() -> build(source("old.py", "#!/usr/bin/env python2\nprint 1")))
                .isInstanceOfSatisfying(
                        BuildFailure.class,
                        failure -> assertThat(failure.isUnsupported()).isTrue())
                .hasMessageContaining("Python 2");
        assertThatThrownBy(() -> build(source("main.zig", "pub fn main() void {}")))
                .hasMessageContaining("in no language");
    }
}
