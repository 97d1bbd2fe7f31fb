package dev.umpire.problemformat;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.umpire.problemformat.archive.PackageSource;
import dev.umpire.problemformat.archive.PackageZip;
import dev.umpire.run.Folders;
import dev.umpire.testing.Zips;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class PackageZipTest {
    @TempDir
    Path folder;

    private final Findings findings = new Findings();

    private Map<String, String> unpack(byte[] zip) throws Exception {
        Path target = Files.createTempDirectory(folder, "unpacked");
        try (PackageZip opened = PackageZip.open(Files.write(folder.resolve("p.zip"), zip), findings)) {
            opened.copyTo(target);
        }
        Map<String, String> files = new TreeMap<>();
        for (Path file : Folders.files(target)) {
            files.put(target.relativize(file).toString(), Files.readString(file));
        }
        return files;
    }

    private static Zips sum(String prefix) {
        return new Zips().file(prefix + "problem.yaml", "name: Sum").file(prefix + "data/secret/1.in", "1 2");
    }

    @Test
    void whereverThePackageLiesItIsTheSame() throws Exception {
        for (Zips zip : List.of(
                sum(""),
                sum("./"),
                sum("sum/"),
                sum("sum/").file("sum/", "").file("sum/data/", "").file("sum/data/secret/", ""),
                sum("Week 1 (copy)/sum/"),
                new Zips().file("sum\\problem.yaml", "name: Sum").file("sum\\data\\secret\\1.in", "1 2"),
                sum("sum/")
                        .file("__MACOSX/sum/data/secret/._1.in", "x")
                        .file("sum/.DS_Store", "x")
                        .file("sum/data/Thumbs.db", "x"))) {
            assertThat(unpack(zip.bytes())).isEqualTo(Map.of("problem.yaml", "name: Sum", "data/secret/1.in", "1 2"));
        }
        assertThat(findings.all()).isEmpty();
    }

    @Test
    void aLinkInsideThePackageBecomesACopy() throws Exception {
        Zips zip = sum("sum/")
                .link("sum/data/secret/2.in", "1.in")
                .link("sum/data/sample", "../data/secret")
                .link("sum/data/secret/up", "..")
                .link("sum/gone", "nowhere");
        assertThat(unpack(zip.bytes()))
                .containsOnlyKeys(
                        "problem.yaml", "data/secret/1.in", "data/secret/2.in", "data/sample/1.in", "data/sample/2.in")
                .containsEntry("data/sample/2.in", "1 2");
        assertThat(findings.all()).extracting(Finding::path).containsExactly("gone");
    }

    @Test
    void aValidatorThatIsALinkToNothingIsAnError() throws Exception {
        unpack(sum("").link("output_validator/check.py", "gone.py").bytes());
        assertThat(findings.errors()).extracting(Finding::path).containsExactly("output_validator/check.py");
    }

    @Test
    void aNameThatTheFormatIgnoresIsNotDroppedInSilence() throws Exception {
        assertThat(unpack(sum("").file("data/secret/big case.in", "3").bytes())).hasSize(2);
        assertThat(findings.all()).extracting(Finding::path).containsExactly("data/secret/big case.in");
    }

    static Stream<Arguments> refusals() {
        byte[] whole = sum("").bytes();
        Zips crowd = sum("");
        IntStream.range(0, PackageSource.MOST_FILES).forEach(i -> crowd.file("d/" + i, ""));
        Zips doubling = sum("").file("d0/x", "x");
        IntStream.range(0, 30)
                .forEach(i -> doubling.link("d" + (i + 1) + "/a", "../d" + i).link("d" + (i + 1) + "/b", "../d" + i));
        return Stream.of(
                Arguments.of("a RAR archive", "Rar!\032\007\001\000".getBytes(UTF_8)),
                Arguments.of("an empty file", new byte[0]),
                Arguments.of("damaged or cut short", Arrays.copyOf(whole, whole.length / 2)),
                Arguments.of("holds no package", new Zips().bytes()),
                Arguments.of(
                        "holds 2 packages", sum("a/").file("b/problem.yaml", "").bytes()),
                Arguments.of(
                        "../x: This entry leads out", sum("").file("../x", "").bytes()),
                Arguments.of(
                        "This entry leads out", sum("").file("a\\..\\..\\x", "").bytes()),
                Arguments.of(
                        "x: This link leads out",
                        sum("").link("x", "/etc/passwd").bytes()),
                Arguments.of(
                        "data/x: This link leads out",
                        sum("").link("data/x", "../../y").bytes()),
                Arguments.of(
                        "round in a circle",
                        sum("").link("a", "b").link("b", "a").bytes()),
                Arguments.of(
                        "a file inside a link",
                        sum("").link("a", "data").file("a/x", "").bytes()),
                Arguments.of(
                        "this name twice", sum("").file("problem.yaml", "again").bytes()),
                Arguments.of("2 GiB in 50,000 files", Zips.claiming(3L << 29, whole)),
                Arguments.of("2 GiB in 50,000 files", crowd.bytes()),
                Arguments.of("2 GiB in 50,000 files", doubling.bytes()),
                Arguments.of("unpacks to more than the zip says", Zips.claiming(2, whole)));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("refusals")
    void whatIsNoSafeZipIsRefusedBeforeAnythingIsWritten(String cause, byte[] zip) throws IOException {
        Path file = Files.write(folder.resolve("p.zip"), zip);
        assertThatThrownBy(() -> PackageZip.open(file, findings))
                .isInstanceOf(InvalidPackage.class)
                .hasMessageContaining(cause);
        assertThat(folder.toFile().list()).containsExactly("p.zip");
    }
}
