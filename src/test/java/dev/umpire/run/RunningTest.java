package dev.umpire.run;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.umpire.testing.Requirements;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RunningTest {
    private static final Limits LIMITS = new Limits(Duration.ofSeconds(30), 1 << 20);

    @TempDir
    Path folder;

    private Ending run(Program program, Limits limits) throws Exception {
        return TrustedRunner.foreground().run(new Run(program, folder, null, folder.resolve("out"), limits));
    }

    private Ending shell(String script, Limits limits) throws Exception {
        return run(new Program("script", List.of(Requirements.program("sh").toString(), "-c", script)), limits);
    }

    private Program build(String name, String text) throws Exception {
        Files.writeString(folder.resolve(name), text);
        return new Builder(folder, folder.resolve("a cache")).build(name, TrustedRunner.background());
    }

    @Test
    void aFailureKeepsItsCodeAndItsErrors() throws Exception {
        assertThat(shell("echo oops >&2; exit 3", LIMITS)).isEqualTo(new Ending.Exited(3, "oops\n"));
    }

    @Test
    void ctrlCAtTheServersTerminalDoesNotEndAProgram() throws Exception {
        assertThat(shell("kill -INT $$; exit 42", LIMITS).exitedWith(42)).isTrue();
    }

    @Test
    void aScriptSavedOnWindowsRuns() throws Exception {
        Requirements.program("sh");
        Files.writeString(
                Files.createDirectory(folder.resolve("check")).resolve("run"), "\uFEFF#!/bin/sh\r\nexit 42\r\n");
        Program program = new Builder(folder, folder.resolve("cache")).build("check", TrustedRunner.foreground());
        assertThat(run(program, LIMITS).exitedWith(42)).isTrue();
    }

    @Test
    void anEndlessProgramIsStopped() throws Exception {
        assertThat(shell("while :; do :; done", new Limits(Duration.ZERO, 100))).isInstanceOf(Ending.TimedOut.class);
        assertThat(shell("while :; do echo again; done", new Limits(Duration.ofSeconds(30), 100)))
                .isInstanceOf(Ending.WroteTooMuch.class);
    }

    @Test
    void aProgramDoesNotSeeTheServersEnvironment() throws Exception {
        run(new Program("env", List.of(Requirements.program("env").toString())), LIMITS);
        assertThat(Files.readAllLines(folder.resolve("out")))
                .extracting(line -> line.substring(0, line.indexOf('=')))
                .contains("PATH")
                // The last three are set by the shell that starts it.
                .isSubsetOf("PATH", "LANG", "HOME", "TEMP", "PWD", "SHLVL", "_");
    }

    @Test
    void aJavaProgramIsBuiltOnce() throws Exception {
        String source = "class Hi { public static void main(String[] a) { System.out.print(\"\u00e9\"); } }";
        build("Hi.java", source);
        run(build("Hi.java", "no longer Java"), LIMITS);
        assertThat(folder.resolve("out")).content(UTF_8).isEqualTo("\u00e9");
    }

    @Test
    void aPythonProgramGetsItsArguments() throws Exception {
        Requirements.program("python3");
        run(build("hi.py", "import sys; print(sys.argv[1])").withArguments(List.of("two $words")), LIMITS);
        assertThat(folder.resolve("out")).hasContent("two $words");
    }

    @Test
    void aFailedBuildShowsTheCompilersMessage() {
        assertThatThrownBy(() -> build("Bad.java", "class Bad { int x = y; }"))
                .isInstanceOf(BuildFailure.class)
                .hasMessageContainingAll("Bad.java", "cannot find symbol");
        assertThatThrownBy(() -> build("main.rs", "fn main() {}")).hasMessageContaining("in no language");
    }
}
