package dev.umpire.run.sandbox;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.apache.commons.io.IOUtils;

/**
 * Our ends of the two named pipes through which one run in a shared sandbox talks. A pipe forgets what it held once
 * nobody has it open, so nothing passes from one run to the next.
 */
final class NamedPipes implements Closeable {
    static final String INPUT = "to-program";
    static final String OUTPUT = "from-program";

    private final Path inputFile;
    private final FileChannel input;
    private final FileChannel printed;

    /** They stand in for the program's ends, so that a pipe seems closed only once the run is over. */
    private final FileChannel[] standIns;

    @SuppressWarnings("try")
    NamedPipes(Path folder) throws IOException {
        inputFile = folder.resolve(INPUT);
        try (FileChannel opener = bothEnds(inputFile)) {
            standIns = new FileChannel[] {
                FileChannel.open(inputFile, StandardOpenOption.READ), bothEnds(folder.resolve(OUTPUT))
            };
            input = FileChannel.open(inputFile, StandardOpenOption.WRITE);
            printed = FileChannel.open(folder.resolve(OUTPUT), StandardOpenOption.READ);
        }
    }

    /** Makes the pipes, unless they exist. False if the file system cannot have any. */
    static boolean makeIn(Path folder) throws IOException {
        if (Files.exists(folder.resolve(OUTPUT))) {
            return true;
        }
        Process making = new ProcessBuilder("mkfifo", "-m", "666", INPUT, OUTPUT)
                .directory(folder.toFile())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        return making.onExit().join().exitValue() == 0;
    }

    /** Only opening both ends at once does not wait for the other side. */
    private static FileChannel bothEnds(Path pipe) throws IOException {
        return FileChannel.open(pipe, StandardOpenOption.READ, StandardOpenOption.WRITE);
    }

    OutputStream input() {
        return Channels.newOutputStream(input);
    }

    InputStream printed() {
        return Channels.newInputStream(printed);
    }

    /** A program that opens its input, such as /dev/stdin, after we have closed it would wait for a writer for ever. */
    void wakeLateReaders() throws IOException {
        if (!input.isOpen()) {
            bothEnds(inputFile).close();
        }
    }

    /** What the program has printed can still be read to its end. */
    void programHasEnded() {
        IOUtils.closeQuietly(standIns);
    }

    /** It also stops the threads that are reading or writing. */
    @Override
    public void close() {
        programHasEnded();
        IOUtils.closeQuietly(input, printed);
    }
}
