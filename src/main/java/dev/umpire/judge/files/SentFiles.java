package dev.umpire.judge.files;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.umpire.judge.Bytes;
import dev.umpire.problemformat.archive.BadZip;
import dev.umpire.problemformat.archive.ZipReader;
import dev.umpire.run.language.Language;
import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.SeekableByteChannel;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import org.apache.commons.lang3.StringUtils;

/** The files that were sent for a program, litter and all. None is read until the program is picked from them. */
public final class SentFiles implements Closeable {
    /** The most bytes that may be sent as a zip, or as several files. */
    public static final long MOST_BYTES = 32 << 20;

    static final int MOST_ENTRIES = 50_000;
    static final String TOO_MANY =
            "There are more than 50,000 files and folders. Send only the folder with the program's sources.";

    private static final int NAMED_IN_A_REFUSAL = 5;

    /** A program that was found. */
    public record Found(Language language, ProgramFiles files) {}

    private final List<SourceFile> files;
    private final Litter litter;
    private final Closeable origin;

    private SentFiles(List<SourceFile> listed, Closeable origin) throws BadSource {
        this.files =
                listed.stream().sorted(Comparator.comparing(SourceFile::path)).toList();
        this.origin = origin;
        requireDistinct(files);
        this.litter = new Litter(files);
    }

    private static void requireDistinct(List<SourceFile> files) throws BadSource {
        NavigableSet<String> paths = new TreeSet<>();
        for (SourceFile file : files) {
            if (!paths.add(file.path())) {
                throw new BadSource("The name " + file.path() + " is there twice. Send each file once.");
            }
        }
        for (String path : paths) {
            if (requireNonNullElse(paths.ceiling(path + "/"), "").startsWith(path + "/")) {
                throw new BadSource("The name " + path + " is there twice, as a file and as a folder. Rename one.");
            }
        }
    }

    /** Takes files that came one by one, under names that their sender chose. */
    public static SentFiles of(List<SourceFile> files) throws BadSource {
        for (SourceFile file : files) {
            if (!ZipReader.isPlainPath(file.path())) {
                throw new BadSource("'" + StringUtils.abbreviate(file.path(), 80)
                        + "' is not the path of a file inside the program's folder.");
            }
            if (ProgramFiles.isNamedZip(file.path())) {
                throw new BadSource(file.path() + " came with other files. Send one zip, or the files themselves.");
            }
        }
        return new SentFiles(files, () -> {});
    }

    /** Takes a stored zip, which is small enough for memory. */
    public static SentFiles inZip(Bytes zip) throws BadSource, IOException {
        return inZip(new SeekableInMemoryByteChannel(zip.readAll()));
    }

    /** Closing the result closes the channel, and so does a failure. */
    public static SentFiles inZip(SeekableByteChannel channel) throws BadSource, IOException {
        long size = channel.size();
        return naming(() -> {
            ZipReader zip = ZipReader.open(channel, "program", TOO_MANY);
            try {
                return new SentFiles(filesOf(zip, size), zip);
            } catch (BadSource | IOException | RuntimeException e) {
                zip.close();
                throw e;
            }
        });
    }

    private static List<SourceFile> filesOf(ZipReader zip, long zipSize) throws BadSource, BadZip {
        List<ZipArchiveEntry> entries = zip.entries();
        if (entries.size() > MOST_ENTRIES) {
            throw new BadSource(TOO_MANY);
        }
        List<SourceFile> files = new ArrayList<>();
        long room = zipSize;
        for (ZipArchiveEntry entry : entries) {
            // Entries that share their data could make a small zip take long to read.
            room -= entry.getCompressedSize();
            if (room < 0) {
                throw new BadSource("This zip is damaged: its files overlap. Zip the program's folder again.");
            }
            zip.pathOf(entry)
                    .ifPresent(path -> files.add(
                            new SourceFile(path, entry.getSize(), entry.isUnixSymlink(), () -> zip.read(entry))));
        }
        return files;
    }

    /** Whether the program, as far as names tell, has a source in this language. */
    public boolean hasSourceIn(Language language, List<Language> among) {
        return LanguageChoice.sourcesByLanguage(litter, among).values().stream()
                .flatMap(List::stream)
                .anyMatch(file -> language.takes(file.name()));
    }

    /** Picks the program, which must plainly be in one of the languages. */
    public Found program(List<Language> languages, long codeLimit) throws BadSource, IOException {
        Map<Language, List<SourceFile>> groups = LanguageChoice.sourcesByLanguage(litter, languages);
        if (groups.isEmpty()) {
            throw lacks(languages);
        }
        return programIn(LanguageChoice.theOnly(groups), codeLimit);
    }

    /** Picks the program in the likeliest language. It is for a source that came with an output. */
    public Found likeliestProgram(List<Language> languages) throws BadSource, IOException {
        Language likeliest = LanguageChoice.theLikeliest(LanguageChoice.sourcesByLanguage(litter, languages))
                .orElseThrow(() -> lacks(languages));
        return programIn(likeliest, ProgramFiles.MOST_BYTES);
    }

    private Found programIn(Language language, long codeLimit) throws BadSource, IOException {
        Selection selection = new Selection(litter, language::takes, language::isText);
        List<SourceFile> chosen = naming(() -> selection.read(codeLimit));
        boolean blank = true;
        for (SourceFile file : chosen) {
            if (language.isText(file.name()) && !file.isText()) {
                throw new BadSource(file.path() + " is not text. Save it as a plain source file, or leave it out.");
            }
            blank &= !language.takes(file.name())
                    || file.contents().decoded().text().isBlank();
        }
        if (blank) {
            throw new BadSource("The program's sources are empty. Save them, and send them again.");
        }
        return new Found(language, ProgramFiles.unwrapping(chosen, selection.mentions()));
    }

    /** Picks what is to be stored of a source that came with an output. */
    public ProgramFiles allButLitter(long codeLimit) throws BadSource, IOException {
        return naming(() -> AttachedFiles.pick(litter, codeLimit)).orElseThrow(() -> lacks(List.of()));
    }

    ProgramFiles all() throws BadSource, IOException {
        ProgramFiles.requireRoom(files, ProgramFiles.MOST_BYTES);
        List<SourceFile> read = new ArrayList<>();
        for (SourceFile file : files) {
            read.add(naming(file::loaded));
        }
        return new ProgramFiles(read);
    }

    private BadSource lacks(List<Language> languages) {
        List<String> paths = (litter.rest().isEmpty() ? files : litter.rest())
                .stream().map(SourceFile::path).toList();
        if (paths.isEmpty()) {
            return new BadSource("The zip or folder is empty. Put the program's sources into it.");
        }
        String wanted = languages.size() == 1
                ? " in " + languages.get(0).name() + " ("
                        + String.join(", ", languages.get(0).endings()) + ")"
                : languages.isEmpty() ? "" : " in a language that can be run here";
        return new BadSource("There is no source file" + wanted + " among "
                + paths.stream().limit(NAMED_IN_A_REFUSAL).collect(Collectors.joining(", "))
                + (paths.size() > NAMED_IN_A_REFUSAL ? " and " + (paths.size() - NAMED_IN_A_REFUSAL) + " more" : "")
                + ". Send the program's sources, and not what was compiled or packed from them.");
    }

    /** Work that may read from a zip. */
    @FunctionalInterface
    private interface Reading<T> {
        T get() throws BadSource, IOException;
    }

    /** A fault of the zip is the sender's. Any other failure to read is ours. */
    private static <T> T naming(Reading<T> reading) throws BadSource, IOException {
        try {
            return reading.get();
        } catch (BadZip bad) {
            throw new BadSource(requireNonNull(bad.getMessage()));
        }
    }

    @Override
    public void close() throws IOException {
        origin.close();
    }
}
