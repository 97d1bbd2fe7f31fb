package dev.umpire.problemformat.archive;

import dev.umpire.problemformat.Findings;
import dev.umpire.problemformat.InvalidPackage;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A package as it arrived. */
public sealed interface PackageSource extends Closeable permits PackageFolder, PackageZip {
    long MOST_ZIP_BYTES = 512L << 20;
    long MOST_BYTES = 2L << 30;
    int MOST_FILES = 50_000;

    /** Opens a folder or a zip. What is left out of it goes to {@code findings}. */
    static PackageSource open(Path path, Findings findings) throws InvalidPackage, IOException {
        return Files.isDirectory(path) ? PackageFolder.open(path, findings) : PackageZip.open(path, findings);
    }

    /** Writes the package's files, with a copy in place of each link. */
    void copyTo(Path folder) throws IOException;
}
