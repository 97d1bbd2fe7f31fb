package dev.umpire.run.build;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.util.Objects.requireNonNull;

import dev.umpire.run.Folders;
import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.UUID;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.SystemUtils;

/**
 * A cache folder that is filled once. Its seal, a file beside it, holds a digest of its listing. A cleaner of old files
 * may delete only some, and a package that lacks a secret case would still judge. So a folder that differs from its
 * seal in any way is replaced whole.
 */
public record CachedFolder(Path path) {
    /** Python and the Finder create these files anywhere, so they are ignored. */
    private static final Set<String> LITTER = Set.of("__pycache__", ".DS_Store");

    /** Whether it was sealed, and has not changed since. */
    public boolean isWhole() {
        try {
            return Files.isRegularFile(beside(".seal"))
                    && Files.readString(beside(".seal"), ISO_8859_1).equals(sealOf(path));
        } catch (IOException | DirectoryIteratorException damaged) {
            return false;
        }
    }

    /** Moves {@code copy} to this folder's path, and seals it. */
    public void replaceWith(Path copy) throws IOException {
        Folders.sync(copy);
        String seal = sealOf(copy);
        clear();
        Files.move(copy, path, StandardCopyOption.ATOMIC_MOVE);
        Files.writeString(beside(".seal"), seal);
    }

    /** Moves the current folder aside. It is deleted at the next replacement, since runs may still be reading it. */
    void clear() throws IOException {
        Folders.make(requireNonNull(path.getParent()));
        FileUtils.deleteQuietly(beside(".seal").toFile());
        if (Files.exists(path, NOFOLLOW_LINKS)) {
            try (DirectoryStream<Path> earlier =
                    Files.newDirectoryStream(path.getParent(), path.getFileName() + ".old-*")) {
                earlier.forEach(old -> FileUtils.deleteQuietly(old.toFile()));
            }
            Files.move(path, beside(".old-" + UUID.randomUUID()));
        }
    }

    /** Marks the folder as complete. */
    void seal() throws IOException {
        Folders.sync(path);
        Files.writeString(beside(".seal"), sealOf(path));
    }

    private static String sealOf(Path folder) throws IOException {
        SortedSet<String> lines = new TreeSet<>();
        list(folder, "", lines);
        return DigestUtils.sha256Hex(String.join("\0", lines));
    }

    private static void list(Path entry, String name, Set<String> lines) throws IOException {
        BasicFileAttributes facts = SystemUtils.IS_OS_WINDOWS
                ? Files.readAttributes(entry, BasicFileAttributes.class, NOFOLLOW_LINKS)
                : Files.readAttributes(entry, PosixFileAttributes.class, NOFOLLOW_LINKS);
        // Only the owner's permissions count, since the sandbox adds permissions for others.
        String rights = facts instanceof PosixFileAttributes posix
                ? PosixFilePermissions.toString(posix.permissions()).substring(0, 3)
                : "";
        if (!facts.isDirectory()) {
            lines.add(name + " " + rights + " " + facts.size() + " "
                    + facts.lastModifiedTime().toMillis());
            return;
        }
        lines.add(name + "/ " + rights);
        try (DirectoryStream<Path> children = Files.newDirectoryStream(entry)) {
            for (Path child : children) {
                if (!LITTER.contains(child.getFileName().toString())) {
                    list(child, name + "/" + child.getFileName(), lines);
                }
            }
        }
    }

    private Path beside(String ending) {
        return path.resolveSibling(path.getFileName() + ending);
    }
}
