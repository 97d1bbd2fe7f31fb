package dev.umpire.problemformat;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.problemformat.archive.PackageZip;
import dev.umpire.testing.AtOnce;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CrowdedZipsTest {
    @TempDir
    Path folder;

    /** Opens the zip four times at once. */
    public static void main(String[] arguments) {
        System.out.print(AtOnce.run(4, unused -> {
            try {
                PackageZip.open(Path.of(arguments[0]), new Findings()).close();
                return "opened";
            } catch (InvalidPackage | IOException e) {
                return e.getMessage();
            }
        }));
    }

    /** Ignored files do not count towards the 50,000, but the zip's list has them all. */
    @Test
    void fourZipsWithLongListsTakeTheHeapOfOne() throws Exception {
        Path zip = folder.resolve("crowded.zip");
        try (ZipOutputStream entries = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(zip)))) {
            entries.putNextEntry(new ZipEntry("problem.yaml"));
            for (int i = 0; i < 100_000; i++) {
                ZipEntry empty = new ZipEntry(".git/" + i);
                empty.setMethod(ZipEntry.STORED);
                empty.setSize(0);
                empty.setCrc(0);
                entries.putNextEntry(empty);
            }
        }

        Process java = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx120m",
                        "-XX:+UseSerialGC",
                        "-XX:TieredStopAtLevel=1",
                        "-XX:+ExitOnOutOfMemoryError",
                        "-cp",
                        System.getProperty("java.class.path"),
                        CrowdedZipsTest.class.getName(),
                        zip.toString())
                .redirectErrorStream(true)
                .start();

        assertThat(java.getInputStream())
                .hasContent(List.of("opened", "opened", "opened", "opened").toString());
    }
}
