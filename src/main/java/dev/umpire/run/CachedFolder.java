package dev.umpire.run;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/**
 * A folder that is filled once and kept. A seal beside it names its files, since a cleaner of old files takes some and
 * leaves others, and a package that lacks a secret case would still judge.
 */
public record CachedFolder(Path path) {
    /** No file's name holds it. */
    private static final String BETWEEN = "\0";

    /** No file's name is empty, so a seal that was cut short does not end like this. */
    private static final String END = BETWEEN + BETWEEN;

    /** Whether it was sealed, and has lost no file since. */
    public boolean isWhole() throws IOException {
        try {
            String seal = new String(Files.readAllBytes(sealFile()), UTF_8);
            return seal.endsWith(END) && namesIn(path).containsAll(List.of(seal.split(BETWEEN, 0)));
        } catch (NoSuchFileException e) {
            return false;
        }
    }

    /** Removes it, the seal first. */
    void clear() throws IOException {
        Files.deleteIfExists(sealFile());
        FileUtils.deleteDirectory(path.toFile());
    }

    /** Call it once every file is there. */
    void seal() throws IOException {
        Folders.sync(path);
        writeSeal(namesIn(path));
    }

    /** Moves in what it lacks from a new copy, and seals it. The rest stays in place for the runs that are reading it. */
    public void completeFrom(Path copy) throws IOException {
        Folders.sync(copy);
        // From the copy, since the cleaner may still be at work on the old files.
        Set<String> names = namesIn(copy);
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
        writeSeal(names);
    }

    private void writeSeal(Set<String> names) throws IOException {
        Files.write(sealFile(), (String.join(BETWEEN, names) + END).getBytes(UTF_8));
    }

    private static Set<String> namesIn(Path folder) throws IOException {
        try (Stream<Path> files = Files.find(folder, Integer.MAX_VALUE, (file, kind) -> !kind.isDirectory())) {
            return files.map(file -> folder.relativize(file).toString()).collect(toSet());
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }

    private Path sealFile() {
        return path.resolveSibling(path.getFileName() + ".seal");
    }
}
