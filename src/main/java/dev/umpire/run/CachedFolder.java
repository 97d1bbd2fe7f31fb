package dev.umpire.run;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.math.NumberUtils;

/**
 * A folder that is filled once and kept. A seal beside it counts its files, since a cleaner of old files takes some and
 * leaves others, and a package that lacks a secret case would still judge.
 */
public record CachedFolder(Path path) {
    /** Whether it was sealed, and has lost no file since. */
    public boolean isWhole() throws IOException {
        try {
            String count = new String(Files.readAllBytes(sealFile()), US_ASCII);
            return fileCount() >= NumberUtils.toInt(count, Integer.MAX_VALUE);
        } catch (NoSuchFileException e) {
            return false;
        } catch (UncheckedIOException e) {
            if (e.getCause() instanceof NoSuchFileException) {
                return false;
            }
            throw e.getCause();
        }
    }

    /** Removes it, the seal first. */
    public void clear() throws IOException {
        Files.deleteIfExists(sealFile());
        FileUtils.deleteDirectory(path.toFile());
    }

    /** Call it once every file is there. */
    public void seal() throws IOException {
        Folders.sync(path);
        writeSeal();
    }

    /** Moves in what it lacks from a new copy, and seals it. The rest stays in place for the runs that are reading it. */
    public void completeFrom(Path copy) throws IOException {
        Folders.sync(copy);
        if (Files.exists(path)) {
            for (Path file : Folders.files(copy)) {
                Path place = path.resolve(copy.relativize(file));
                if (!Files.isRegularFile(place)) {
                    Files.createDirectories(requireNonNull(place.getParent()));
                    Files.move(file, place);
                }
            }
            FileUtils.deleteDirectory(copy.toFile());
        } else {
            Files.move(copy, path, StandardCopyOption.ATOMIC_MOVE);
        }
        writeSeal();
    }

    private void writeSeal() throws IOException {
        Files.writeString(sealFile(), Long.toString(fileCount()));
    }

    private long fileCount() throws IOException {
        try (Stream<Path> files = Files.find(path, Integer.MAX_VALUE, (file, kind) -> !kind.isDirectory())) {
            return files.count();
        }
    }

    private Path sealFile() {
        return path.resolveSibling(path.getFileName() + ".seal");
    }
}
