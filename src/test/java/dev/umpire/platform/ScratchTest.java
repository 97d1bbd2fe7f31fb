package dev.umpire.platform;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.testing.Shell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ScratchTest {
    @Test
    void aNamedPipeThatARunHasLeftHoldsUpNeitherItsJobNorTheNextStart(@TempDir Path root) throws IOException {
        DataFolder data = new DataFolder(root);
        Files.createDirectory(data.scratch());
        Scratch ended = Scratch.in(data);
        Scratch crashed = Scratch.in(data);
        Shell.run(Map.of(), "mkfifo", ended.folder() + "/pipe", crashed.folder() + "/pipe")
                .exited(0);

        ended.close();
        assertThat(ended.folder()).doesNotExist();

        data.claim().close();
        assertThat(data.scratch()).isEmptyDirectory();
    }
}
