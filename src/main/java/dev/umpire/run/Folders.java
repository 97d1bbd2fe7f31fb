package dev.umpire.run;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.stream.Stream;

/** Whole-folder operations for caches that must survive a crash. */
public final class Folders {
    private Folders() {}

    /** The regular files at or under {@code path}, sorted. */
    static List<Path> files(Path path) throws IOException {
        try (Stream<Path> all = Files.walk(path)) {
            return all.filter(Files::isRegularFile).sorted().toList();
        }
    }

    /** Forces every file to disk. Call it before marking a folder finished, or a power cut may leave empty files. */
    public static void sync(Path folder) throws IOException {
        for (Path file : files(folder)) {
            StandardOpenOption mode = Files.isWritable(file) ? StandardOpenOption.WRITE : StandardOpenOption.READ;
            try (FileChannel channel = FileChannel.open(file, mode)) {
                channel.force(true);
            }
        }
    }
}
