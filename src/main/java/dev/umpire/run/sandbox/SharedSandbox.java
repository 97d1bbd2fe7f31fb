package dev.umpire.run.sandbox;

import dev.umpire.run.Ending;
import dev.umpire.run.Run;
import dev.umpire.run.process.Execution;
import dev.umpire.run.process.Launch;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/**
 * Runs one program many times in one sandbox, because starting a sandbox costs far more than a short run. A run that
 * leaves anything behind is the last in its sandbox. A run that needs other mounts, or whose end is unclear, gets a
 * sandbox of its own. One thread at a time may use it.
 */
public final class SharedSandbox extends Runner implements AutoCloseable {
    private final Sandbox sandbox;
    private final Path scratch;
    private final Executor owner;
    private @Nullable Supervisor supervisor;
    private boolean supervisable = Sandbox.knowsPeakMemory();

    /** Temporary files go under {@code scratch}. The sandbox dies with the thread that first runs a program in it. */
    public SharedSandbox(Sandbox sandbox, Path scratch) {
        this(sandbox, scratch, Runnable::run);
    }

    /** The sandbox is started on {@code owner}, and dies with its thread. */
    SharedSandbox(Sandbox sandbox, Path scratch, Executor owner) {
        super(false);
        this.sandbox = sandbox;
        this.scratch = scratch;
        this.owner = owner;
    }

    @Override
    public Runner inBackground() {
        return sandbox.inBackground();
    }

    @Override
    public Launch prepare(Run run, Path folder) throws IOException {
        return sandbox.prepare(run, folder);
    }

    static boolean canShare(Run run) {
        return run.extras() == null
                && !run.program().editsFiles()
                && run.writable() == null
                && run.readable().isEmpty();
    }

    @Override
    public Ending run(Run run) throws IOException, InterruptedException {
        if (!supervisable || !canShare(run)) {
            return sandbox.run(run);
        }
        if (supervisor == null || !supervisor.takes(run)) {
            close();
            supervisor = Execution.startOn(owner, run, () -> Supervisor.start(sandbox, run, scratch));
        }
        Optional<Ending> ending;
        try {
            ending = supervisor.run(run);
        } catch (IOException e) {
            // The program may still be running.
            close();
            throw e;
        }
        if (ending.isPresent()) {
            return ending.get();
        }
        supervisable = false;
        close();
        return sandbox.run(run);
    }

    @Override
    public void close() throws IOException {
        if (supervisor != null) {
            supervisor.close();
            supervisor = null;
        }
    }
}
