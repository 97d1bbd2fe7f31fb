package dev.umpire.problemformat;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.problemformat.statement.PublicFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.FileUtils;

/**
 * Any files are read to the end, and a package without errors is fit to be stored. In an input, each line
 * {@code === path} starts a file.
 */
public final class PackageFuzzer {
    private static final Pattern FILE =
            Pattern.compile("(?s)=== ((?:\\w[\\w.-]{0,40}/){0,5}\\.?\\w[\\w.-]{0,40})\n(.*?)(?==== |\\z)");

    private PackageFuzzer() {}

    public static void fuzzerTestOneInput(byte[] input) throws IOException {
        Path root = Files.createTempDirectory("umpire-fuzz");
        try {
            write(new String(input, ISO_8859_1), root);
            Findings findings = new Findings();
            ProblemPackage read = PackageReader.read(root, findings);
            for (PublicFile file : read.presentation().files()) {
                assertThat(root.resolve(file.path()).normalize())
                        .isRegularFile()
                        .startsWithRaw(root);
                assertThat(file.mediaType()).isNotEmpty();
            }
            if (findings.errors().isEmpty()) {
                assertThat(read.parts()).isNotEmpty().allSatisfy(part -> {
                    assertThat(part.name()).matches(Part.NAME);
                    assertThat(part.points()).isNotNegative().isLessThanOrEqualTo(Part.MOST_POINTS);
                });
                assertThat(read.parts()).extracting(Part::name).doesNotHaveDuplicates();
                // PostgreSQL stores neither of these.
                assertThat(read.toString()).doesNotContainPattern("[\\x00\\p{Cs}]");
            }
        } finally {
            FileUtils.deleteDirectory(root.toFile());
        }
    }

    /** Leaves out a file that would lie inside another, or in the place of a folder. */
    private static void write(String files, Path root) throws IOException {
        List<Path> written = new ArrayList<>();
        for (Matcher file = FILE.matcher(files); file.find(); ) {
            Path path = root.resolve(file.group(1));
            if (written.stream().noneMatch(other -> path.startsWith(other) || other.startsWith(path))) {
                FileUtils.writeStringToFile(path.toFile(), file.group(2), ISO_8859_1);
                written.add(path);
            }
        }
    }
}
