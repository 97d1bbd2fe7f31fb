package dev.umpire.run.sandbox;

import dev.umpire.run.Ending;
import dev.umpire.run.Run;
import dev.umpire.run.process.Execution;
import dev.umpire.run.process.Launch;
import dev.umpire.run.process.PipedRun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Runs programs within limits. */
public abstract sealed class Runner permits Sandbox, SandboxPool, SharedSandbox, TrustedRunner {
    public static final Path SHELL = Path.of("/bin/sh");

    private static final Path NICE = Path.of("/usr/bin/nice");

    private final boolean background;

    Runner(boolean background) {
        this.background = background;
    }

    /** Returns a runner for work that nobody waits for. Its programs run at low priority where that is possible. */
    public abstract Runner inBackground();

    /** Returns once the program and all that it started have ended. An exception is our fault, never the program's. */
    public Ending run(Run run) throws IOException, InterruptedException {
        try (Execution execution = Execution.start(this, run, Execution.Streams.FILES)) {
            return execution.await();
        }
    }

    /** Starts a run whose standard input and output are pipes. The calling thread must outlive it. */
    public PipedRun startPiped(Run run) throws IOException {
        return Execution.start(this, run, Execution.Streams.PIPES);
    }

    /** The sandbox that confines this runner's programs, if there is one. */
    public Optional<Sandbox> sandbox() {
        return Optional.empty();
    }

    /** Prepares the run. Its command starts in {@code folder}, which is the runner's own until the run has ended. */
    public abstract Launch prepare(Run run, Path folder) throws IOException;

    /** Returns the command prefix that gives a program this runner's priority. */
    final List<String> niceness() {
        return background && Files.isExecutable(NICE) ? List.of(NICE.toString(), "-n", "10") : List.of();
    }
}
