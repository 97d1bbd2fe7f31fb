package dev.umpire.cli.solve;

import dev.umpire.cli.Failure;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that save the input and the output to files. */
final class SaveOptions {
    @Option(names = "--save-input", paramLabel = "FILE", description = "Write the input to that file too.")
    @Nullable
    Path input;

    @Option(names = "--save-output", paramLabel = "FILE", description = "Write the output to that file too.")
    @Nullable
    Path output;

    void requireWritable() {
        requireWritable(input);
        requireWritable(output);
    }

    private static void requireWritable(@Nullable Path file) {
        if (file == null) {
            return;
        }
        Path folder = file.toAbsolutePath().getParent();
        boolean writable = Files.exists(file)
                ? !Files.isDirectory(file) && Files.isWritable(file)
                : folder != null && Files.isDirectory(folder) && Files.isWritable(folder);
        if (!writable) {
            throw Failure.usage("Cannot write " + file + ". Name a file in a folder that you can write to.");
        }
    }

    Optional<Path> input() {
        return Optional.ofNullable(input);
    }

    void saveInput(Path file) throws IOException {
        if (input != null) {
            copy(file, input, Long.MAX_VALUE);
        }
    }

    void saveOutput(Path file) throws IOException {
        if (output != null) {
            copy(file, output, Long.MAX_VALUE);
        }
    }

    /** Keeps an output that could not be sent: where it was saved anyway, or else in a new file. */
    Path rescue(Path file, String prefix) throws IOException {
        if (output != null && Files.isRegularFile(output)) {
            return output;
        }
        Path kept;
        try {
            kept = Files.createTempFile(Path.of(""), prefix, ".out");
        } catch (IOException readOnly) {
            kept = Files.createTempFile(prefix, ".out");
        }
        copy(file, kept, Long.MAX_VALUE);
        return kept;
    }

    /** Copies up to {@code most} bytes. It writes into the target, which may be a link or a pipe. */
    static void copy(Path source, Path target, long most) throws IOException {
        try (InputStream in = Files.newInputStream(source);
                OutputStream out = Files.newOutputStream(target)) {
            IOUtils.copyLarge(in, out, 0, most);
        }
    }
}
