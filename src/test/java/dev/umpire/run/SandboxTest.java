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
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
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
        assertThat(shell(
                        "for p in '%s' '%s' /home /root /var/log /var/lib/dpkg /etc/passwd; do [ ! -e \"$p\" ] || echo $p; done"
                                .formatted(secret, Path.of("").toAbsolutePath())))
                .isEmpty();
        assertThat(shell("find /var -maxdepth 2 2>/dev/null; true").lines())
                .as("only the way to Haskell's packages")
                .isSubsetOf("/var", "/var/lib", "/var/lib/ghc");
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
    void filesInSharedMemoryCountAsMemoryAndCannotOutgrowIt() throws Exception {
        Limits limits = Limits.of(LONG, 50 << 20, 1L << 30);
        assertThat(printed(script("sh", "df -k --output=size /dev/shm/ | tail -n 1", limits)))
                .isEqualTo(Integer.toString(51 << 10));
        Run hog =
                script("sh", "exec 3>/dev/shm/a; rm /dev/shm/a; head -c 60M /dev/zero >&3; tail -f /dev/null", limits);
        assertThat(sandbox.run(hog).cause()).isEqualTo(Ending.Cause.MEMORY);
    }

    @Test
    void pythonsMultiprocessingWorks() throws Exception {
        Path main = Files.writeString(
                Files.createDirectories(folder.resolve("program")).resolve("main.py"), """
                import multiprocessing
                from multiprocessing.shared_memory import SharedMemory
                def square(n): return n * n
                def answer(queue, value, name):
                    with value.get_lock(): value.value += 1
                    block = SharedMemory(name)
                    block.buf[0] = 7
                    block.close()
                    queue.put('hello')
                if __name__ == '__main__':
                    for method in 'fork', 'spawn':
                        context = multiprocessing.get_context(method)
                        with context.Pool(2) as pool: total = sum(pool.map(square, range(10)))
                        queue, value, block = context.Queue(), context.Value('i', 41), SharedMemory(create=True, size=9)
                        child = context.Process(target=answer, args=(queue, value, block.name))
                        child.start()
                        word = queue.get()
                        child.join()
                        print(total, word, value.value, block.buf[0])
                        block.close()
                        block.unlink()
                """);
        Program program = new Program("main", folder.resolve("program"), List.of("python3", main.toString()));
        assertThat(printed(new Run(program, null, folder.resolve("out"), ROOMY)))
                .isEqualTo("285 hello 42 7\n285 hello 42 7");
    }

    /** The workers use 0.9 s together, which is long enough for many polls. */
    @Test
    void aPoolsCpuTimeIsSummedAndThePagesThatItSharesCountOnce() throws Exception {
        Ending ending = python("""
                import multiprocessing, time
                from multiprocessing.shared_memory import SharedMemory
                inherited = b'x' * (40 << 20)
                block = SharedMemory(create=True, size=40 << 20)
                def work(_):
                    for page in range(0, 40 << 20, 4096): block.buf[page] = inherited[page]
                    until = time.process_time() + 0.3
                    while time.process_time() < until: pass
                with multiprocessing.get_context('fork').Pool(3) as pool: pool.map(work, range(3), 1)
                block.unlink()
                """, Limits.of(LONG, 130 << 20, 40 << 20));
        assertThat(ending.exitedWith(0)).as(ending.description()).isTrue();
        assertThat(ending.memoryBytes()).isGreaterThan(80 << 20);
        assertThat(ending.cpuTime().toMillis()).isGreaterThanOrEqualTo(880);
    }

    /** The test's folder is under /tmp on most machines, where the sandbox has a folder of its own. */
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aToolchainWorksWhereverItLivesAndADataFolderInItStaysHidden(boolean atHome) throws Exception {
        Path top =
                Files.createTempDirectory(atHome ? FileUtils.getUserDirectory().toPath() : folder, "umpire-test");
        try {
            Path real = top.resolve("tools-1.0");
            Path tool = Files.createDirectories(real.resolve("bin")).resolve("greet");
            Files.writeString(tool, "#!/bin/sh\necho hello\n").toFile().setExecutable(true);
            Path data = Files.createDirectory(real.resolve("data"));
            Files.writeString(data.resolve("secret"), "x");
            Files.writeString(top.resolve("neighbour"), "x");
            Folders.makeReadableByAll(real);
            Folders.makeStartable(real.resolve("bin"));
            Path link = Files.createSymbolicLink(top.resolve("tools"), real);
            Tools tools = new Tools(List.of(link), List.of(link + "/bin"), List.of(), Map.of(), null, "");
            String look = "greet; find \"$0\" -type f | sort; for f in \"$0\" \"$0/tools\" \"$0/tools/data\" /tmp;"
                    + " do touch \"$f/new\" 2>/dev/null && echo $f; done";
            Path own = Files.createDirectory(folder.resolve("program"));
            Program probe = new Program("probe", own, List.of("sh", "-c", look, top.toString()), tools);
            use(new Sandbox(List.of(data)));

            assertThat(printed(new Run(probe, null, folder.resolve("out"), ROOMY))
                            .lines())
                    .containsExactly("hello", tool.toString(), link + "/bin/greet", "/tmp");
        } finally {
            FileUtils.deleteDirectory(top.toFile());
        }
    }

    @Test
    void filesKeepTheirTimesThroughABuildSoPythonUsesWhatItCompiled() throws Exception {
        Path own = Files.createDirectory(folder.resolve("program"));
        FileTime written = FileTime.from(Instant.parse("2020-02-03T04:05:06Z"));
        Files.setLastModifiedTime(Files.writeString(own.resolve("helper.py"), "print(42)"), written);
        printed(script("python3", "import helper", ROOMY).writingTo(own));

        assertThat(Files.getLastModifiedTime(own.resolve("helper.py"))).isEqualTo(written);
        Program importing = new Program("probe", own, List.of("sh", "-c", "cd $0; python3 -Bvc 'import helper' 2>&1"))
                .withArguments(List.of(own.toString()));
        assertThat(printed(new Run(importing, null, folder.resolve("out"), ROOMY)))
                .containsPattern("code object from '.*/helper\\..*\\.pyc'");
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
                "for f in a /tmp/b ../c /tmp/d; do head -c 100M /dev/zero >$f; done 2>/dev/null; cat a /tmp/b ../c /tmp/d | wc -c");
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
