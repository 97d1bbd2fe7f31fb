package dev.umpire.grading.submission;

import dev.umpire.judge.Bytes;
import dev.umpire.judge.files.BadSource;
import dev.umpire.judge.files.ProgramFiles;
import dev.umpire.judge.files.SentFiles;
import dev.umpire.judge.files.SourceFile;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.storage.Spool;
import java.io.IOException;
import java.nio.channels.SeekableByteChannel;
import java.util.List;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import org.apache.commons.io.function.IOSupplier;

/**
 * One file of a request that brings a program: a source, or a zip.
 *
 * @param name as its sender gave it; empty for a raw body or typed text
 * @param channel opens the contents for reading in any order
 */
public record SentFile(String name, long size, Bytes contents, IOSupplier<SeekableByteChannel> channel) {
    /** The spool must stay open while this is used. */
    public static SentFile of(String name, Spool spool) {
        return new SentFile(name, spool.size(), spool::open, spool::channel);
    }

    public static SentFile of(String name, byte[] bytes) {
        return new SentFile(name, bytes.length, Bytes.of(bytes), () -> new SeekableInMemoryByteChannel(bytes));
    }

    /** Takes text from a page's editor, without the CRLF that the browser put at the end of each line. */
    public static SentFile typed(Bytes text) throws IOException {
        Bytes lines = text.decoded();
        return new SentFile("", Upload.of(lines).size(), lines, () -> new SeekableInMemoryByteChannel(lines.readAll()));
    }

    public static Refusal tooLarge(long codeLimit) {
        return Refusal.tooLarge("A program may have " + Refusal.size(codeLimit) + ". With what else is in its zip or"
                + " among its files, it may have " + Refusal.size(SentFiles.MOST_BYTES) + ".");
    }

    /** Whether its name or its start says so. */
    public boolean isZip() throws IOException {
        return ProgramFiles.isNamedZip(name) || ProgramFiles.isZip(contents);
    }

    /** Lists what is in the one zip, or else the files themselves. */
    public static SentFiles open(List<SentFile> files) throws BadSource, IOException {
        if (files.size() == 1 && files.get(0).isZip()) {
            return SentFiles.inZip(files.get(0).channel().get());
        }
        return SentFiles.of(files.stream()
                .map(file -> new SourceFile(file.name(), file.size(), false, file.contents()))
                .toList());
    }
}
