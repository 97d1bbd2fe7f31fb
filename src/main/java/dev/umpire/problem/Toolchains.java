package dev.umpire.problem;

import dev.umpire.platform.DataFolder;
import dev.umpire.platform.Environment;
import dev.umpire.run.Sandbox;
import dev.umpire.run.Toolchain;
import dev.umpire.run.TrustedRunner;
import io.quarkus.runtime.ShutdownEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.nio.file.Path;
import java.util.List;

/** The two ways in which this node runs programs. No self-test is run until it is needed. */
@Singleton
public final class Toolchains {
    private final Toolchain trusted;
    private final Toolchain sandboxed;

    Toolchains(DataFolder data, Environment environment) {
        this.trusted = new Toolchain(new TrustedRunner(), data.scratch());
        List<Path> secrets =
                List.of(data.root(), ProblemSettings.from(environment).folder());
        this.sandboxed = new Toolchain(new Sandbox(secrets), data.scratch());
    }

    void stop(@Observes ShutdownEvent event) {
        trusted.residents().dismissAll();
        sandboxed.residents().dismissAll();
    }

    /** For anything that was uploaded. */
    public Toolchain sandboxed() {
        return sandboxed;
    }

    /** Trust goes with the revision, not the slug: an upload to a bundled problem is an upload like any other. */
    Toolchain of(Revision revision) {
        return revision.bundled ? trusted : sandboxed;
    }
}
