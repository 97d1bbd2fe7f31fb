package dev.umpire.run;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.run.build.CachedFolder;
import dev.umpire.testing.Requirements;
import dev.umpire.testing.Shell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CachedFolderTest {
    @TempDir
    Path home;

    private CachedFolder kept;

    @BeforeEach
    void fill() throws IOException {
        kept = new CachedFolder(Files.createDirectory(home.resolve("revision")).resolve("kept"));
        kept.replaceWith(copySaying("old"));
    }

    private Path copySaying(String text) throws IOException {
        Path copy = home.resolve("copy");
        FileUtils.writeStringToFile(copy.resolve("data/1.in").toFile(), text, UTF_8);
        FileUtils.writeStringToFile(copy.resolve("read me").toFile(), text, UTF_8);
        return copy;
    }

    @Test
    void whatPythonAndTheFinderLeaveDoesNotSpoilIt() throws IOException {
        Files.createFile(kept.path().resolve(".DS_Store"));
        FileUtils.touch(kept.path().resolve("data/__pycache__/a.pyc").toFile());

        assertThat(kept.isWhole()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "rm kept/data/1.in",
                "rm kept/data/1.in; mkdir -p kept/data/1.in/deep",
                "rm kept/data/1.in; ln -s nowhere kept/data/1.in",
                "rm kept/data/1.in; mkfifo kept/data/1.in",
                ": >kept/data/1.in",
                "printf odd >kept/data/1.in; touch -t 200101010000 kept/data/1.in",
                "echo stray >kept/data/2.in",
                "chmod 0 kept/data/1.in",
                "chmod 0 kept/data",
                "chmod 0 kept",
                "rm -r kept/data; : >kept/data",
                "rm -r kept; : >kept",
                "rm -r kept; ln -s nowhere kept",
                "rm kept.seal; mkdir -p kept.seal/deep",
                "rm -r ../revision",
                "rm -r ../revision; : >../revision"
            })
    void inAnyStateItIsMadeAnew(String damage) throws IOException {
        Shell.run(new ProcessBuilder(Requirements.program("sh").toString(), "-c", damage)
                        .directory(kept.path().getParent().toFile()))
                .exited(0);
        assertThat(kept.isWhole()).isFalse();

        kept.replaceWith(copySaying("new"));

        assertThat(kept.isWhole()).isTrue();
        assertThat(Folders.files(kept.path()))
                .hasSize(2)
                .allSatisfy(file -> assertThat(file).hasContent("new"));
    }

    @Test
    void aSealThatIsCutShortOrGoneVouchesForNothing() throws IOException {
        Path seal = home.resolve("revision/kept.seal");
        byte[] whole = Files.readAllBytes(seal);
        assertThat(kept.isWhole()).isTrue();
        for (int length = 0; length < whole.length; length++) {
            Files.write(seal, Arrays.copyOf(whole, length));
            assertThat(kept.isWhole()).as("%d bytes", length).isFalse();
        }
        Files.delete(seal);
        assertThat(kept.isWhole()).isFalse();
    }
}
