package dev.umpire.cli.author;

import dev.umpire.cli.Failure;
import dev.umpire.problemformat.Findings;
import dev.umpire.problemformat.InvalidPackage;
import dev.umpire.problemformat.archive.PackageFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import org.apache.commons.io.FileUtils;

/** A folder or a zip that a command is going to write, and that holds nothing yet. */
final class NewPackage {
    private final Path path;

    NewPackage(Path path) throws IOException {
        if (Files.exists(path) && !(Files.isDirectory(path) && FileUtils.isEmptyDirectory(path.toFile()))) {
            throw Failure.usage(path + " already exists, and was left alone. Choose another name.");
        }
        this.path = path;
    }

    Path path() {
        return path;
    }

    void fillFrom(Path finished) throws IOException {
        if (!path.toString().matches("(?i).*\\.(zip|kpp)")) {
            FileUtils.copyDirectory(finished.toFile(), path.toFile(), null, false, StandardCopyOption.COPY_ATTRIBUTES);
            return;
        }
        try {
            FileUtils.createParentDirectories(path.toAbsolutePath().toFile());
            PackageFolder.open(finished, new Findings()).pack(path);
        } catch (InvalidPackage e) {
            throw Failure.refused(e.findings().get(0).message());
        }
    }
}
