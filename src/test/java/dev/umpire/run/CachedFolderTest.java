package dev.umpire.run;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CachedFolderTest {
    @TempDir
    Path home;

    private CachedFolder kept;

    @BeforeEach
    void fill() throws IOException {
        kept = new CachedFolder(home.resolve("kept"));
        kept.completeFrom(copySaying("old"));
    }

    private Path copySaying(String text) throws IOException {
        Path copy = home.resolve("copy");
        FileUtils.writeStringToFile(copy.resolve("data/1.in").toFile(), text, UTF_8);
        FileUtils.writeStringToFile(copy.resolve("read me").toFile(), text, UTF_8);
        return copy;
    }

    @Test
    void aStrayFileNeitherSpoilsItNorHidesALoss() throws IOException {
        Files.createFile(kept.path().resolve(".DS_Store"));
        assertThat(kept.isWhole()).isTrue();
        Files.delete(kept.path().resolve("data/1.in"));
        assertThat(kept.isWhole()).isFalse();
    }

    @Test
    void onlyWhatIsLostIsReplaced() throws IOException {
        FileUtils.deleteDirectory(kept.path().resolve("data").toFile());
        kept.completeFrom(copySaying("new"));
        assertThat(kept.isWhole()).isTrue();
        assertThat(kept.path().resolve("data/1.in")).hasContent("new");
        assertThat(kept.path().resolve("read me")).hasContent("old");
    }

    @Test
    void theSealIsOfTheCopyAndNotOfWhatLayInTheFolder() throws IOException {
        Path stray = Files.createFile(kept.path().resolve(".DS_Store"));
        kept.completeFrom(copySaying("new"));
        Files.delete(stray);
        assertThat(kept.isWhole()).isTrue();
    }

    @Test
    void aSealThatIsCutShortOrGoneVouchesForNothing() throws IOException {
        Path seal = home.resolve("kept.seal");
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
