package dev.umpire.faults;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.testing.Requirements;
import dev.umpire.testing.Shell;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Map;

/** A file system in memory, which can be filled without harm to the machine. Mounting it takes root. */
record SmallDisk(Path root) implements AutoCloseable {
    /** Null where this user may not mount one. */
    static SmallDisk mount(Path root) throws IOException {
        Files.createDirectories(root);
        Shell mount = Shell.run(
                Map.of(),
                Requirements.program("mount").toString(),
                "-t",
                "tmpfs",
                "-o",
                "size=768m,mode=755",
                "tmpfs",
                root.toString());
        return mount.exitCode() == 0 ? new SmallDisk(root) : null;
    }

    /** Takes what is free, and again whatever has become free since. */
    void fill() throws IOException {
        try (OutputStream filler =
                Files.newOutputStream(root.resolve("filler"), StandardOpenOption.CREATE, StandardOpenOption.APPEND)) {
            for (byte[] block = new byte[1 << 20]; ; ) {
                filler.write(block);
            }
        } catch (IOException full) {
            assertThat(full).hasMessageContaining("No space left");
        }
    }

    void free() throws IOException {
        Files.delete(root.resolve("filler"));
    }

    @Override
    public void close() {
        Shell.run(Map.of(), "umount", "--lazy", root.toString()).exited(0);
    }
}
