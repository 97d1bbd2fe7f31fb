package dev.umpire.judge;

import dev.umpire.run.sandbox.SharedSandbox;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a package's output validators in their sandboxes while they judge one student's work. A validator reads what the
 * student wrote, and may be misled by it, so a series must never go on to another student.
 */
public final class ValidatorSeries implements AutoCloseable {
    private final @Nullable SharedSandbox shared;
    private final PackagePrograms programs;

    /** Nothing is started until a validator is needed. Temporary files go under {@code scratch}. */
    public ValidatorSeries(PackagePrograms all, Path scratch) {
        this.shared = all.runner()
                .sandbox()
                .map(sandbox -> new SharedSandbox(sandbox, scratch))
                .orElse(null);
        this.programs = shared == null ? all : new PackagePrograms(all.problem(), all.builder(), shared);
    }

    /** The package to judge with, on one thread. */
    public PackagePrograms programs() {
        return programs;
    }

    @Override
    public void close() throws IOException {
        if (shared != null) {
            shared.close();
        }
    }
}
