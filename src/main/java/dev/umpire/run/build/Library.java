package dev.umpire.run.build;

import java.io.IOException;
import java.nio.file.Path;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.IOUtils;

/** A file that a program is built with, and that is not among its own. The program never starts there. */
public sealed interface Library {
    /** Its path in the program's folder. */
    String name();

    void copyTo(Path folder) throws IOException;

    /** A file of the package. */
    record OfPackage(Path file) implements Library {
        @Override
        public String name() {
            return file.getFileName().toString();
        }

        @Override
        public void copyTo(Path folder) throws IOException {
            SourceCopy.copy(file, folder, text -> text);
        }
    }

    /** One of Umpire's resources, under the folder {@code base}. */
    record Bundled(String base, String name) implements Library {
        @Override
        public void copyTo(Path folder) throws IOException {
            FileUtils.writeByteArrayToFile(folder.resolve(name).toFile(), IOUtils.resourceToByteArray(base + name));
        }
    }
}
