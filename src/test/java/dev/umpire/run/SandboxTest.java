package dev.umpire.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.run.process.Launch;
import dev.umpire.run.sandbox.Runner;
import dev.umpire.run.sandbox.Sandbox;
import dev.umpire.run.sandbox.SharedSandbox;
import dev.umpire.run.sandbox.TrustedRunner;
import dev.umpire.testing.Requirements;
import dev.umpire.testing.Sandboxes;
import dev.umpire.testing.Shell;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

/** Programs of our own try each wall and each limit. {@code CheckIT} does the same as an ordinary user. */
@ParameterizedClass
@ValueSource(booleans = {false, true})
class SandboxTest {
    private static final Duration LONG = Duration.ofSeconds(60);
    private static final Limits ROOMY = Limits.of(LONG, 1L << 30, 1L << 30);

    @TempDir
    Path folder;

    @Parameter
    boolean inSeries;

    private Runner sandbox;

    @BeforeEach
    void requireTheSandbox() throws IOException {
        use((Sandbox) Sandboxes.require("python3").runner());
    }

    private void use(Sandbox plain) throws IOException {
        close();
        sandbox = inSeries ? new SharedSandbox(plain, folder) : plain;
    }

    @AfterEach
    void close() throws IOException {
        if (sandbox instanceof SharedSandbox series) {
            series.close();
        }
    }

    private Run script(String interpreter, String text, Limits limits) throws IOException {
        Path own = Files.createDirectories(folder.resolve("program"));
        return new Run(
                new Program("probe", own, List.of(interpreter, "-c", text)), null, folder.resolve("out"), limits);
    }

    private Ending python(String text, Limits limits) throws Exception {
        return sandbox.run(script("python3", text, limits));
    }

    private String printed(Run run) throws Exception {
        Ending ending = sandbox.run(run);
        assertThat(ending.exitedWith(0)).as(ending.description()).isTrue();
        return Files.readString(run.output()).strip();
    }

    private String shell(String text) throws Exception {
        return printed(script("sh", text, ROOMY));
    }

    @Test
    void aProgramIsNotRootAndCannotBecomeIt() throws Exception {
        assertThat(shell("id -u")).isNotEqualTo("0");
        assertThat(shell("grep -E 'CapEff|NoNewPrivs' /proc/self/status"))
                .isEqualToIgnoringWhitespace("CapEff: 0000000000000000 NoNewPrivs: 1");
        assertThat(shell("command -v unshare >/dev/null && { unshare -r true || echo refused; }"))
                .isEqualTo("refused");
    }

    @Test
    void aProgramReachesNoPortOfThisMachine() throws Exception {
        try (ServerSocket ours = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            Run connect = script(
                    "python3",
                    "import socket; print(socket.socket().connect_ex(('127.0.0.1', %d)))"
                            .formatted(ours.getLocalPort()),
                    ROOMY);
            new TrustedRunner().run(connect);
            assertThat(connect.output()).as("without the sandbox").hasContent("0");
            assertThat(printed(connect)).isNotEqualTo("0");
        }
        assertThat(shell("tail -n +2 /proc/net/route")).isEmpty();
    }

    @Test
    void aProgramSeesNoFilesOrProcessesButItsOwn() throws Exception {
        Path secret = Files.writeString(folder.resolve("secret"), "x");
        assertThat(shell("for p in '%s' '%s' /home /root /var /etc/passwd; do [ ! -e \"$p\" ] || echo $p; done"
                        .formatted(secret, Path.of("").toAbsolutePath())))
                .isEmpty();
        assertThat(shell("echo /proc/[0-9]*").split(" ", -1)).hasSizeLessThanOrEqualTo(inSeries ? 3 : 2);
        assertThat(shell("echo first >/tmp/left; echo first >left; ls /tmp .; true"))
                .contains("left");
        assertThat(shell("ls /tmp .")).doesNotContain("left");
    }

    @Test
    void aDataFolderAmongTheSystemsFilesIsHidden() throws Exception {
        assertThat(shell("ls /usr/share")).isNotEmpty();
        use(new Sandbox(List.of(Path.of("/usr/share"))));
        assertThat(shell("ls /usr/share")).isEmpty();
    }

    @Test
    void aProgramCannotChangeItsInputOrItself() throws Exception {
        Path input = Files.writeString(folder.resolve("input"), "kept");
        Run probe = script(
                "sh",
                "cat /dev/stdin; for f in /dev/stdin /proc/1/fd/0 \"$0/new\" /usr/new /new /dev/new; do (echo x >$f) 2>/dev/null && echo $f; done; true",
                ROOMY);
        Program program =
                probe.program().withArguments(List.of(probe.program().folder().toString()));
        assertThat(printed(new Run(program, input, probe.output(), ROOMY))).isEqualTo("kept");
        assertThat(input).hasContent("kept");
    }

    @Test
    void aLinkLeftAsAResultBringsOutNothingOfTheServers() throws Exception {
        Path secret = Files.writeString(folder.resolve("secret"), "password");
        Path results = Files.createDirectory(folder.resolve("results"));
        Run probe = script(
                "sh", "echo fine >\"$0/plain\"; ln -s '%s' \"$0/link\"; mkfifo \"$0/pipe\"".formatted(secret), ROOMY);
        printed(new Run(probe.program().withArguments(List.of(results.toString())), null, probe.output(), ROOMY)
                .writingTo(results));
        assertThat(results.toFile().list()).containsExactly("plain");
    }

    @Test
    void cpuTimeIsSummedOverChildrenThatNobodyWaitsFor() throws Exception {
        Ending ending = python("""
                import os, signal, time
                signal.signal(signal.SIGCHLD, signal.SIG_IGN)
                for _ in range(20):
                    done, busy = os.pipe()
                    if os.fork() == 0:
                        while time.process_time() < 0.2: pass
                        os._exit(0)
                    os.close(busy)
                    os.read(done, 1)
                """, new Limits(Duration.ofMillis(600), LONG, 1L << 30, 1000));
        assertThat(ending.cause()).isEqualTo(Ending.Cause.CPU_TIME);
    }

    /** No look catches the CPU time of most of them, so they must not get more than the wall time. */
    @Test
    void aRelayOfShortLivedChildrenThatNobodyWaitsForIsStopped() throws Exception {
        Ending ending = python("""
                import os, signal, time
                signal.signal(signal.SIGCHLD, signal.SIG_IGN)
                done, told = os.pipe()
                for child in range(1000):
                    if os.fork() == 0:
                        while time.process_time() < 0.006: pass
                        os.write(told, b'.')
                        os._exit(0)
                    if child > 0: os.read(done, 1)
                """, new Limits(LONG, Duration.ofMillis(600), 1L << 30, 1000));

        assertThat(ending.cause()).isEqualTo(Ending.Cause.WALL_TIME);
    }

    @Test
    void memoryIsSummedOverAllProcesses() throws Exception {
        String hog = """
                import os, signal
                ready, told = os.pipe()
                for _ in range(%d):
                    if os.fork() == 0:
                        held = b'x' * (40 << 20)
                        os.write(told, b'.')
                        signal.pause()
                    os.read(ready, 1)
                """;
        Limits limits = Limits.of(LONG, 100 << 20, 1000);
        assertThat(python(hog.formatted(1), limits).exitedWith(0)).isTrue();
        assertThat(python(hog.formatted(4) + "signal.pause()", limits).cause()).isEqualTo(Ending.Cause.MEMORY);
    }

    @Test
    void aPeakJustBeforeTheEndCounts() throws Exception {
        Requirements.require(Sandbox.knowsPeakMemory(), "GNU time");
        assertThat(python("import os; held = b'x' * (32 << 20); os._exit(0)", Limits.of(LONG, 32 << 20, 1000))
                        .cause())
                .isEqualTo(Ending.Cause.MEMORY);
    }

    @Test
    void aProgramHasNoDescriptorOfTheFileThatHoldsItsFigures() throws Exception {
        assertThat(shell("ls -l /proc/[0-9]*/fd/ 2>/dev/null; true"))
                .contains(inSeries ? "/printed" : "/out")
                .doesNotContain(Launch.USAGE);
    }

    @Test
    void processesRunOut() throws Exception {
        String made = printed(script("python3", """
                import os
                made = 0
                try:
                    while made < 2000:
                        os.posix_spawn('/usr/bin/tail', ['tail', '-f', '/dev/null'], {})
                        made += 1
                except BlockingIOError:
                    print(made)
                """, ROOMY));
        assertThat(shell("grep processes /proc/1/limits")).containsIgnoringWhitespaces("256 256");
        assertThat(Integer.parseInt(made)).isBetween(Limits.PROCESSES - 10, Limits.PROCESSES);
    }

    @Test
    void diskRunsOutWhereverItIsWritten() throws Exception {
        String written = shell(
                "for f in a /tmp/b /dev/shm/c /tmp/d; do head -c 100M /dev/zero >$f; done 2>/dev/null; cat a /tmp/b /dev/shm/c /tmp/d | wc -c");
        assertThat(Long.parseLong(written)).isBetween(200L << 20, Limits.DISK_BYTES);
    }

    @Test
    void nothingOutlivesItsRun() throws Exception {
        String mark = "left-behind-" + UUID.randomUUID();
        String escape = "setsid sh -c 'trap \"\" TERM HUP; : >/tmp/up; while :; do :; done' " + mark
                + " & until [ -e /tmp/up ]; do :; done; ";
        assertThat(sandbox.run(script("sh", escape, ROOMY)).exitedWith(0)).isTrue();
        assertThat(Shell.processesNaming(mark)).isEmpty();
        Limits brief = new Limits(Duration.ofMillis(300), LONG, 1L << 30, 1000);
        assertThat(sandbox.run(script("sh", escape + "wait", brief)).cause()).isEqualTo(Ending.Cause.CPU_TIME);
        assertThat(Shell.processesNaming(mark)).isEmpty();
    }
}
