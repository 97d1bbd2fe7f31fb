package dev.umpire.platform;

import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Optional;
import org.apache.commons.lang3.SystemUtils;

/** The folder in which one server keeps its private PostgreSQL, its caches and its scratch files. */
public record DataFolder(Path root) {
    public static DataFolder from(Environment environment) {
        return new DataFolder(environment
                .path("UMPIRE_DATA")
                .orElseGet(() -> usersDataFolder(environment).resolve("umpire")));
    }

    private static Path usersDataFolder(Environment environment) {
        Optional<Path> chosen = environment.path(SystemUtils.IS_OS_WINDOWS ? "LOCALAPPDATA" : "XDG_DATA_HOME");
        if (chosen.isPresent()) {
            return chosen.get();
        }
        // PostgreSQL does not run as root, and nobody else can enter root's home.
        return isRoot() ? Path.of("/var/lib") : environment.home().resolve(".local/share");
    }

    public static boolean isRoot() {
        return !SystemUtils.IS_OS_WINDOWS && "root".equals(SystemUtils.USER_NAME);
    }

    public Path postgres() {
        return root.resolve("postgresql");
    }

    public Path postgresBinaries() {
        return root.resolve("postgresql-binaries");
    }

    /** Returns the folder for files that can be rebuilt from the database. */
    public Path cache() {
        return root.resolve("cache");
    }

    /** Returns the folder for precompiled headers and the like. */
    public Path languageCaches() {
        return cache().resolve("languages");
    }

    /** Returns the folder for temporary files, which is emptied at every start. */
    public Path scratch() {
        return root.resolve("scratch");
    }

    /** Prepares the folder and keeps other servers out of it, until the result is closed or the process dies. */
    public Closeable claim() {
        // Programs are built here, and a class path cannot hold its own separator.
        if (root.toString().contains(File.pathSeparator)) {
            throw CannotStart.badSetting("Java programs cannot run from " + root
                    + ". Set UMPIRE_DATA to a path without '" + File.pathSeparator + "'.");
        }
        Closeable lock = tryLock()
                .orElseThrow(() -> new CannotStart("Another Umpire server is already using the data folder " + root
                        + ", or a backup or restore is. Stop it, or give this one another folder with UMPIRE_DATA."));
        try {
            Scratch.delete(scratch());
            createPrivate(scratch());
            createPrivate(cache());
            return lock;
        } catch (IOException e) {
            throw unusable(e);
        }
    }

    /** Keeps servers out, and touches nothing else in the folder. Empty when another process has it. */
    public Optional<Closeable> tryLock() {
        try {
            Files.createDirectories(root);
            FileChannel lock =
                    FileChannel.open(root.resolve("serve.lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            if (lock.tryLock() == null) {
                lock.close();
                return Optional.empty();
            }
            return Optional.of(lock);
        } catch (IOException e) {
            throw unusable(e);
        }
    }

    private CannotStart unusable(IOException cause) {
        return new CannotStart(
                "The data folder " + root + " cannot be used (" + cause + "). Set UMPIRE_DATA to a folder that you may"
                        + " write to, or run Umpire as this one's owner.",
                cause);
    }

    /** Makes a folder that only its owner can enter. */
    public static void createPrivate(Path folder) throws IOException {
        Files.createDirectories(folder);
        if (!SystemUtils.IS_OS_WINDOWS) {
            Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwx------"));
        }
    }
}
