package dev.umpire.run;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;

/** Runs a program as a plain child process. It guards against mistakes, such as an endless loop, not against malice. */
public final class TrustedRunner implements Runner {
    private static final long POLL_MILLIS = 25;
    private static final int KEPT_ERROR_BYTES = 2000;
    private static final Path NICE = Path.of("/usr/bin/nice");

    /** The rest of the environment, with the server's passwords, is withheld. Windows needs the last two. */
    private static final Set<String> INHERITED = Set.of("HOME", "SYSTEMROOT", "TEMP");

    private final List<String> prefix;

    private TrustedRunner(List<String> prefix) {
        this.prefix = prefix;
    }

    public static TrustedRunner foreground() {
        return new TrustedRunner(List.of());
    }

    /** For work that nobody waits for: its programs yield the processor, where the system can arrange that. */
    public static TrustedRunner background() {
        return new TrustedRunner(Files.isExecutable(NICE) ? List.of(NICE.toString(), "-n", "10") : List.of());
    }

    @Override
    public Ending run(Run run) throws IOException, InterruptedException {
        Path errors = run.output().resolveSibling(run.output().getFileName() + ".errors");
        Process process = start(run, errors);
        try {
            process.getOutputStream().close();
            return watch(process, run, errors);
        } finally {
            if (process.isAlive()) {
                List<ProcessHandle> descendants = process.descendants().toList();
                process.destroyForcibly();
                descendants.forEach(ProcessHandle::destroyForcibly);
                process.onExit().join();
            }
            Files.deleteIfExists(errors);
        }
    }

    private Process start(Run run, Path errors) throws IOException {
        List<String> command = new ArrayList<>();
        if (Files.isExecutable(Builder.SHELL)) {
            // Ctrl-C reaches our children too, and would turn a verdict under way into a JE. The CPU limit is for a
            // program that outlives a killed server: no run can reach it within its wall time.
            long seconds = (run.limits().wallTime().toSeconds() + 1)
                    * Runtime.getRuntime().availableProcessors();
            command.addAll(List.of(
                    Builder.SHELL.toString(), "-c", "trap '' INT; ulimit -t " + seconds + "; exec \"$@\"", "umpire"));
        }
        command.addAll(prefix);
        command.addAll(run.program().command());
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(run.folder().toFile())
                .redirectOutput(run.output().toFile())
                .redirectError(errors.toFile());
        Path input = run.input();
        if (input != null) {
            builder.redirectInput(input.toFile());
        }
        Map<String, String> environment = builder.environment();
        environment.keySet().removeIf(name -> !INHERITED.contains(name.toUpperCase(Locale.ROOT)));
        // A package's scripts call plain "java" and "javac", which need not be on the server's own path.
        environment.put(
                "PATH", Java.TOOLS + File.pathSeparator + requireNonNullElse(System.getenv("PATH"), "/usr/bin:/bin"));
        environment.put("LANG", "C.UTF-8");
        return builder.start();
    }

    private static Ending watch(Process process, Run run, Path errors) throws IOException, InterruptedException {
        Limits limits = run.limits();
        long started = System.nanoTime();
        while (true) {
            boolean ended = process.waitFor(POLL_MILLIS, TimeUnit.MILLISECONDS);
            if (Files.size(run.output()) + Files.size(errors) > limits.outputBytes()) {
                return new Ending.WroteTooMuch(limits.outputBytes());
            }
            if (ended) {
                try (InputStream text = Files.newInputStream(errors)) {
                    return new Ending.Exited(process.exitValue(), new String(text.readNBytes(KEPT_ERROR_BYTES), UTF_8));
                }
            }
            if (System.nanoTime() - started > limits.wallTime().toNanos()) {
                return new Ending.TimedOut(limits.wallTime());
            }
        }
    }
}
