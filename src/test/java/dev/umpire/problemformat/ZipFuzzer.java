package dev.umpire.problemformat;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.problemformat.archive.FileNames;
import dev.umpire.problemformat.archive.PackageZip;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/** A zip is refused with a reason, or else it unpacks into its folder alone, as plain files whose names all count. */
public final class ZipFuzzer {
    private ZipFuzzer() {}

    public static void fuzzerTestOneInput(byte[] input) throws IOException {
        Path scratch = Files.createTempDirectory("umpire-fuzz");
        Path zip = Files.write(scratch.resolve("package.zip"), input);
        Path copy = scratch.resolve("copy");
        try (PackageZip opened = PackageZip.open(zip, new Findings())) {
            opened.copyTo(copy);
            assertThat(scratch.toFile().list()).containsExactlyInAnyOrder("package.zip", "copy");
            try (Stream<Path> all = Files.walk(copy)) {
                List<Path> written = all.skip(1).toList();
                assertThat(written)
                        .isNotEmpty()
                        .noneMatch(Files::isSymbolicLink)
                        .allMatch(path -> FileNames.counts(path.getFileName().toString()));
            }
        } catch (InvalidPackage refusal) {
            assertThat(refusal.findings()).isNotEmpty().allMatch(finding -> finding.level() == Finding.Level.ERROR);
            assertThat(refusal.getMessage()).doesNotContainPattern("[\\p{Cc}\\p{Cs}&&[^\\n\\t]]");
        } finally {
            FileUtils.deleteDirectory(scratch.toFile());
        }
    }
}
