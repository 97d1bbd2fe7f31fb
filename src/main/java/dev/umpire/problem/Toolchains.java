package dev.umpire.problem;

import dev.umpire.platform.DataFolder;
import dev.umpire.platform.Environment;
import dev.umpire.problem.revision.Revision;
import dev.umpire.run.build.Toolchain;
import dev.umpire.run.language.Language;
import dev.umpire.run.sandbox.Sandbox;
import dev.umpire.run.sandbox.TrustedRunner;
import jakarta.inject.Singleton;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jboss.logging.Logger;

/** The two ways in which this node runs programs. No self-test is run until it is needed. */
@Singleton
public class Toolchains {
    private static final Logger LOG = Logger.getLogger(Toolchains.class);

    private final AtomicBoolean warned = new AtomicBoolean();
    private final Toolchain trusted;
    private final Toolchain sandboxed;
    private final boolean confinesBundled;

    Toolchains(DataFolder data, Environment environment) {
        this.trusted = new Toolchain(new TrustedRunner(), data.scratch());
        List<Path> secrets =
                List.of(data.root(), ProblemSettings.from(environment).folder());
        this.sandboxed = new Toolchain(new Sandbox(secrets), data.scratch(), data.languageCaches());
        this.confinesBundled = environment.isFirstOf("UMPIRE_PROBLEMS_SANDBOX", "on", "off");
    }

    /** Returns the toolchain for anything that was uploaded. */
    public Toolchain sandboxed() {
        return sandboxed;
    }

    /** Why this node cannot run a student's program in the language; empty when it can. */
    public Optional<String> obstacleTo(Language language) throws InterruptedException {
        Optional<String> defect = sandboxed.defect();
        return defect.isPresent() ? defect : sandboxed.defectOf(language);
    }

    /**
     * Only a revision from the server's own folder may do without the sandbox, so that a machine with just a JDK works.
     * An upload to a bundled problem is an upload like any other.
     */
    public Toolchain of(Revision revision) throws InterruptedException {
        return revision.bundled ? forOwnFolder() : sandboxed;
    }

    /** Returns the toolchain for a package in the server's own folder. */
    public Toolchain forOwnFolder() throws InterruptedException {
        if (confinesBundled && sandboxed.defect().isEmpty()) {
            return sandboxed;
        }
        if (confinesBundled && !warned.getAndSet(true)) {
            LOG.warn("The server's own problems run without the sandbox, which does not work here. See umpire doctor.");
        }
        return trusted;
    }
}
