package dev.umpire.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.run.build.BuildFailure;
import dev.umpire.run.build.Builder;
import dev.umpire.run.build.Source;
import dev.umpire.run.build.Toolchain;
import dev.umpire.run.sandbox.TrustedRunner;
import dev.umpire.testing.AtOnce;
import dev.umpire.testing.Requirements;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Linux starts no file that is open for writing, and a process that is being started holds all our open files. */
class FreshProgramTest {
    private static final Limits LIMITS = Limits.of(Duration.ofSeconds(60), 1L << 30, 1 << 20);

    @TempDir
    Path folder;

    @Test
    void aProgramStartsRightAfterItsBuildWhileOthersAreStarting() throws Exception {
        Requirements.program("sh");
        Path source = Files.createDirectory(folder.resolve("source"));
        Files.writeString(source.resolve("run"), "#!/bin/sh\nexit 42\n");
        Toolchain toolchain = new Toolchain(new TrustedRunner(), folder);
        Builder builder = new Builder(folder.resolve("cache"), toolchain, LIMITS, text -> text);

        assertThat(AtOnce.run(16, thread -> endings(builder, source, thread)))
                .containsOnly(Set.of("exited with code 42"));
    }

    private Set<String> endings(Builder builder, Path source, int thread) {
        Set<String> endings = new HashSet<>();
        try {
            for (int i = 0; i < 10; i++) {
                Program program = builder.build(new Source(thread + "-" + i, source), LIMITS.memoryBytes());
                Run run = new Run(program, null, folder.resolve("out" + thread), LIMITS);
                endings.add(new TrustedRunner().run(run).description());
            }
        } catch (BuildFailure | IOException | InterruptedException e) {
            throw new AssertionError(e);
        }
        return endings;
    }
}
