package dev.umpire.run.sandbox;

import dev.umpire.run.Ending;
import dev.umpire.run.Run;
import dev.umpire.run.process.Launch;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Runs one program many times in one sandbox, because starting a sandbox costs far more than a short run. A run that
 * leaves anything behind is the last in its sandbox. A run that needs other mounts, or whose end is unclear, gets a
 * sandbox of its own. Only the thread that created this object may use it.
 */
public final class SharedSandbox extends Runner implements AutoCloseable {
    private final Sandbox sandbox;
    private final Path scratch;
    private @Nullable Supervisor supervisor;
    private boolean supervisable = Sandbox.knowsPeakMemory();

    /** Temporary files go under {@code scratch}. */
    public SharedSandbox(Sandbox sandbox, Path scratch) {
        super(false);
        this.sandbox = sandbox;
        this.scratch = scratch;
    }

    @Override
    public Runner inBackground() {
        return sandbox.inBackground();
    }

    @Override
    public Launch prepare(Run run, Path folder) throws IOException {
        return sandbox.prepare(run, folder);
    }

    @Override
    public Ending run(Run run) throws IOException, InterruptedException {
        if (!supervisable
                || run.extras() != null
                || run.program().editsFiles()
                || run.writable() != null
                || !run.readable().isEmpty()) {
            return sandbox.run(run);
        }
        if (supervisor == null || !supervisor.takes(run)) {
            close();
            supervisor = Supervisor.start(sandbox, run, scratch);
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
