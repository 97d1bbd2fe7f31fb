package dev.umpire.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.run.build.Builder;
import dev.umpire.run.build.CachedFolder;
import dev.umpire.run.build.Source;
import dev.umpire.run.build.Toolchain;
import dev.umpire.run.sandbox.TrustedRunner;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.function.UnaryOperator;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A data folder's built programs outlive the release that built them. */
class UpgradedCacheTest {
    private static final Limits LIMITS = Limits.of(Duration.ofSeconds(60), 1L << 30, 1 << 20);

    @TempDir
    Path folder;

    @Test
    void aBuildIsKeptByItsOwnReleaseAndReplacedByAnother() throws Exception {
        Toolchain toolchain = new Toolchain(new TrustedRunner(), folder);
        Files.writeString(
                folder.resolve("A.java"), "class A { public static void main(String[] a) { System.out.print(42); } }");
        Path built = build(toolchain).folder();
        Path stamp = built.resolveSibling("built-by");

        sealWithoutOurLauncher(built);
        build(toolchain);
        assertThat(built.resolve("dev")).doesNotExist();

        Files.writeString(stamp, "another release");
        assertThat(outputOf(toolchain)).isEqualTo("42");

        // Release 0.2.0 wrote no stamp.
        sealWithoutOurLauncher(built);
        Files.delete(stamp);
        assertThat(outputOf(toolchain)).isEqualTo("42");
    }

    private void sealWithoutOurLauncher(Path built) throws Exception {
        Path copy = Files.move(built, folder.resolve("copy"));
        FileUtils.deleteDirectory(copy.resolve("dev").toFile());
        new CachedFolder(built).replaceWith(copy);
    }

    private Program build(Toolchain toolchain) throws Exception {
        return new Builder(folder.resolve("cache"), toolchain, LIMITS, UnaryOperator.identity())
                .build(new Source("A.java", folder.resolve("A.java")), LIMITS.memoryBytes());
    }

    private String outputOf(Toolchain toolchain) throws Exception {
        Path output = folder.resolve("output");
        toolchain.runner().run(new Run(build(toolchain), null, output, LIMITS));
        return Files.readString(output);
    }
}
