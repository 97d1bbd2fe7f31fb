package dev.umpire.run.process;

import dev.umpire.run.Ending;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** A run in progress whose standard input and output are pipes. Closing it ends all its processes. */
public interface PipedRun extends AutoCloseable {
    /** A shared sandbox could not tell how the run ended. Its runner gives every later run a sandbox of its own. */
    final class UnclearEnd extends IOException {
        private static final long serialVersionUID = 1;

        public UnclearEnd() {
            super("The sandbox did not report how a run ended");
        }
    }

    InputStream printed();

    OutputStream input();

    /** Waits until the program has exited or has been stopped. Any thread may call it. */
    void awaitExit();

    /** Enforces the limits. Returns empty while the run goes on within them. Otherwise all its processes have ended. */
    Optional<Ending> poll() throws IOException;

    /** Lists the /proc folders of the run's threads. */
    List<Path> threads();

    /** The run does not count as idle while one of these threads is busy, since it may be waiting for them. */
    void dependsOn(Supplier<List<Path>> threads);

    @Override
    void close() throws IOException;
}
