package dev.umpire.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.umpire.platform.DataFolder;
import dev.umpire.testing.Requirements;
import dev.umpire.testing.Sandboxes;
import dev.umpire.testing.ServerProcess;
import dev.umpire.testing.Shell;
import dev.umpire.testing.SmallPackage;
import dev.umpire.testing.Zips;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The commands that need no server, as their user types them. */
class CheckIT {
    private final Path folder = ServerProcess.newFolder();

    @AfterEach
    void removeTheFolder() throws IOException {
        PathUtils.deleteDirectory(folder);
    }

    private Shell umpire(Map<String, String> environment, String... arguments) {
        List<String> command = Stream.concat(Stream.of(ServerProcess.LAUNCHER), Stream.of(arguments))
                .toList();
        return Shell.run(Shell.command(environment, command).directory(folder.toFile()));
    }

    private Shell umpire(String... arguments) {
        return umpire(Map.of(), arguments);
    }

    @ParameterizedTest
    @ValueSource(strings = {"java", "python"})
    void aNewPackagePassesAsItIs(String language) {
        Sandboxes.require("java", "python3");
        umpire("new", "fresh", "--language", language).exited(0);
        assertThat(folder.resolve("fresh").toFile().list())
                .containsExactlyInAnyOrder(
                        "statement.md", "umpire.yaml", language.equals("java") ? "Solve.java" : "solve.py");
        assertThat(umpire("check", "fresh", "--seeds", "10").exited(0))
                .contains("Generating inputs", "small changes to this")
                .doesNotContain("warning")
                .endsWith("\nPassed.\n");
        assertThat(umpire("new", "fresh").exited(2)).contains("already exists");
    }

    @Test
    void theExitCodeSaysWhoseMistakeItIs() throws IOException {
        Sandboxes.require();
        SmallPackage problem = new SmallPackage(folder).file("data/sample/1.ans", "8\n");
        Files.write(folder.resolve("p.zip"), Zips.of(problem.folder()));
        assertThat(umpire("check", "p.zip", "--seeds", "2").exited(1))
                .contains("error: data/sample/1.ans: ", "Failed, with 2 errors");
        assertThat(umpire("check", "absent").exited(2)).contains("no folder or zip");
        assertThat(umpire("new", "Bad Slug").exited(2)).contains("cannot be a slug");
        assertThat(umpire(Map.of("XDG_CONFIG_HOME", folder.toString()), "push", "p.zip")
                        .exited(2))
                .contains("umpire login");
    }

    @Test
    void doctorTestsTheSandboxAndEveryLanguage() {
        Sandboxes.require("java", "python3", "c", "cpp");
        String report = umpire("doctor").exited(0);
        assertThat(report).containsPattern("(?m)^ok +Sandbox").doesNotContainPattern("(?m)^missing");
        for (String name : List.of("Java", "Python 3", "C", "C++")) {
            assertThat(report).containsPattern("(?m)^ok +" + Pattern.quote(name) + " +\\d[\\d.]*, passed");
        }
    }

    /** Runs in a bubblewrap of the test's own, which hides the real one and the C++ compiler. */
    @Test
    void withoutTheSandboxTheyNameWhatInstallsIt() throws IOException {
        Sandboxes.require("cpp");
        String problem = new SmallPackage(folder).folder().toString();
        List<String> hiding = new ArrayList<>(List.of("bwrap", "--dev-bind", "/", "/"));
        for (String program : List.of("bwrap", "c++")) {
            hiding.addAll(List.of(
                    "--ro-bind",
                    "/dev/null",
                    Requirements.program(program).toRealPath().toString()));
        }
        hiding.add(ServerProcess.LAUNCHER);
        Function<List<String>, Shell> run = arguments -> Shell.run(Shell.command(
                Map.of(), Stream.concat(hiding.stream(), arguments.stream()).toList()));
        assertThat(run.apply(List.of("doctor")).exited(1))
                .contains("apt-get install bubblewrap", "apt-get install g++")
                .containsPattern("ok +Java");
        assertThat(run.apply(List.of("check", problem)).exited(2))
                .contains("apt-get install bubblewrap", "--no-sandbox");
        run.apply(List.of("check", problem, "--no-sandbox")).exited(0);
    }

    /** Each solution gets its folder's verdict only if the sandbox does its part. As root, this runs as somebody else. */
    @Test
    void theSandboxHoldsForAnOrdinaryUserToo() throws IOException {
        Sandboxes.require();
        FileUtils.copyDirectory(
                new File("target/quarkus-app"), folder.resolve("app").toFile());
        SmallPackage problem = new SmallPackage(folder)
                .remove("umpire.yaml", "data")
                .secret("1", "5")
                .problemYaml("limits: {time_limit: 1, memory: 64, output: 1, time_multipliers: {ac_to_time_limit: 1}}")
                .inputValidator("exit 42")
                .script(
                        "submissions/accepted/blind",
                        "[ ! -e '" + folder + "' ] && [ $(id -u) != 0 ] && [ $(wc -l </proc/net/route) -le 1 ] && cat")
                .script("submissions/accepted/cannot_write_its_input", "(echo 6 >/dev/stdin) 2>/dev/null || cat")
                .script(
                        "submissions/accepted/cannot_fill_the_disk",
                        "(i=0; while [ $i -lt 300 ] && head -c 1M /dev/zero >/tmp/$i; do i=$((i+1)); done; [ $i = 300 ]) 2>/dev/null || cat")
                .script(
                        "submissions/run_time_error/forks",
                        "i=0; while [ $i -lt 600 ]; do tail -f /dev/null & i=$((i+1)); done; cat")
                .script("submissions/run_time_error/memory", "tail /dev/zero & wait; cat")
                .script("submissions/time_limit_exceeded/child", "(while :; do :; done) & wait")
                .script("submissions/wrong_answer/floods", "yes");
        Shell.run(Map.of(), "chmod", "-R", "a+rX", folder.toString()).exited(0);
        List<String> command = new ArrayList<>();
        if (DataFolder.isRoot()) {
            command.addAll(List.of(
                    Requirements.program("setpriv").toString(), "--reuid=4242", "--regid=4242", "--clear-groups"));
        }
        command.addAll(List.of(
                Path.of(System.getProperty("java.home"), "bin/java").toString(),
                "-jar",
                "app/quarkus-run.jar",
                "check",
                problem.slug()));
        assertThat(Shell.run(Shell.command(Map.of(), command).directory(folder.toFile()))
                        .exited(0))
                .containsPattern("memory +MLE")
                .containsPattern("floods +OLE")
                .endsWith("\nPassed.\n");
    }

    @Test
    void aRunEndsWhenUmpireIsKilledOutright() throws IOException {
        Sandboxes.require();
        String mark = "left-behind-" + UUID.randomUUID();
        SmallPackage problem =
                new SmallPackage(folder).generator("setsid tail -F /dev/null " + mark + " 2>/dev/null & wait");
        Process check = Shell.command(
                        Map.of("UMPIRE_JAVA_OPTS", "-Djava.io.tmpdir=" + folder),
                        List.of(
                                ServerProcess.LAUNCHER,
                                "check",
                                problem.folder().toString()))
                .start();
        try {
            await().atMost(Duration.ofSeconds(60))
                    .until(() -> !Shell.processesNaming(mark).isEmpty());
        } finally {
            check.destroyForcibly();
        }
        await().until(() -> Shell.processesNaming(mark).isEmpty());
    }
}
