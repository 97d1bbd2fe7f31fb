package dev.umpire.web;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.umpire.platform.DataFolder;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.storage.Spool;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LargeFormsTest {
    /** A form with a file may have hundreds of megabytes, and text is read into memory. */
    @Test
    void fieldsOfOneNameShareTheLimitOnText(@TempDir Path folder) throws IOException {
        DataFolder data = new DataFolder(folder);
        Files.createDirectories(data.scratch());
        try (Form form = new Form(Instant.EPOCH)) {
            for (int i = 0; i < 2; i++) {
                Spool text = new Spool(data);
                form.add(new Form.Field("slug", "", text));
                text.append(new byte[1 << 20]);
            }

            assertThatThrownBy(() -> form.text("slug"))
                    .isInstanceOf(Refusal.class)
                    .hasMessageContaining("larger than the limit of 1 MiB");
        }
    }
}
