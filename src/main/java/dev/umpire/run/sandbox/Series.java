package dev.umpire.run.sandbox;

import dev.umpire.run.Ending;
import dev.umpire.run.Run;
import dev.umpire.run.process.Launch;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Runs one program again and again in one sandbox, since making that costs many times what a short run does. A run that
 * leaves anything behind is the last in its sandbox. Any run that does not fit, or that ends oddly, gets a sandbox to
 * itself. Only the thread that made the series may use it.
 */
public final class Series extends Runner implements AutoCloseable {
    private final Sandbox sandbox;
    private final Path scratch;
    private @Nullable Supervisor supervisor;
    private boolean supervisable = Sandbox.knowsPeakMemory();

    /** It keeps its own files under {@code scratch}. */
    public Series(Sandbox sandbox, Path scratch) {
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
                || run.program().needs().editsFiles()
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
