package dev.umpire.problem;

import dev.umpire.platform.DataFolder;
import dev.umpire.platform.Environment;
import dev.umpire.problem.revision.Revision;
import dev.umpire.run.build.Toolchain;
import dev.umpire.testing.Sandboxes;
import io.quarkus.test.Mock;
import jakarta.inject.Singleton;

/** Lets a test run an uploaded package's programs without the sandbox, which is faster. Students' programs keep it. */
@Mock
@Singleton
public class TestToolchains extends Toolchains {
    private volatile boolean confinesUploads = true;

    TestToolchains(DataFolder data, Environment environment) {
        super(data, environment);
    }

    public void confineUploads(boolean confined) {
        confinesUploads = confined;
    }

    @Override
    public Toolchain of(Revision revision) throws InterruptedException {
        return confinesUploads || revision.bundled ? super.of(revision) : Sandboxes.unconfined();
    }
}
