package dev.umpire.judge.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.umpire.judge.Bytes;
import dev.umpire.problemformat.archive.ZipReader;
import dev.umpire.run.language.Languages;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;

/** The files of one program, in memory and in the order of their paths. */
public record ProgramFiles(List<SourceFile> files) {
    public static final int MOST_FILES = 200;

    /** No problem's limit on code is higher. */
    public static final long MOST_BYTES = 16 << 20;

    private static final int LONGEST_NAME_BYTES = 200;
    private static final int NAMED_IN_A_REFUSAL = 3;

    /** A compiler would take a name that starts with - or @ for an option. */
    private static final Pattern BAD_NAME = Pattern.compile("(?s)[-@].*|.*[\\p{Cc}\\p{Cf}\\\\:\"].*");

    private static final LocalDateTime NO_DATE = LocalDateTime.of(2000, 1, 1, 0, 0);

    /** Takes off the folders around the files, and refuses names that could not be built. */
    static ProgramFiles unwrapping(Collection<SourceFile> chosen, Mentions mentions) throws BadSource {
        List<SourceFile> files =
                chosen.stream().sorted(Comparator.comparing(SourceFile::path)).toList();
        while (files.get(0).path().contains("/")) {
            String folder = StringUtils.substringBefore(files.get(0).path(), '/');
            if (!files.stream().allMatch(file -> file.path().startsWith(folder + "/"))) {
                break;
            }
            List<SourceFile> inside = files.stream()
                    .map(file -> file.at(file.path().substring(folder.length() + 1)))
                    .toList();
            if (inside.size() > 1 && inside.stream().anyMatch(file -> needsFolder(folder, file, mentions))) {
                break;
            }
            files = inside;
        }
        for (SourceFile file : files) {
            requireGoodNames(file.path());
            requirePlainFolders(file.path());
        }
        return new ProgramFiles(files);
    }

    /** A package that is imported by its name stays. So does the src that tells {@code src/build} from litter. */
    private static boolean needsFolder(String folder, SourceFile inside, Mentions mentions) {
        return (mentions.importsThrough(folder, inside.path()) && !inside.path().startsWith(folder))
                || (folder.equals("src")
                        && Stream.of(inside.path().split("/", -1))
                                .anyMatch(name -> !name.equals("bin") && Litter.isOutputFolder(name)));
    }

    private static void requireGoodNames(String path) throws BadSource {
        for (String name : path.split("/", -1)) {
            if (BAD_NAME.matcher(name).matches() || name.getBytes(UTF_8).length > LONGEST_NAME_BYTES) {
                throw new BadSource("Rename " + StringUtils.abbreviate(path, 80) + ". A name may have "
                        + LONGEST_NAME_BYTES + " bytes, may not start with - or @, and may hold no colon, backslash,"
                        + " double quote or control character.");
            }
        }
    }

    /** A folder that is named like a file could be in the way of a driver, or of what the compiler writes. */
    private static void requirePlainFolders(String path) throws BadSource {
        for (String folder : StringUtils.split(FilenameUtils.getPath(path), '/')) {
            if (Litter.isFile(folder) || Languages.all().stream().anyMatch(language -> language.isText(folder))) {
                throw new BadSource("The folder " + folder + " is named like a file. Rename it.");
            }
        }
    }

    /** Refuses too many or too large files, going by their sizes alone. */
    static void requireRoom(List<SourceFile> files, long codeLimit) throws BadSource {
        if (files.size() > MOST_FILES) {
            throw new BadSource("The program has " + files.size() + " files, and the limit is " + MOST_FILES
                    + ". Leave out those that it does not need.");
        }
        if (files.stream()
                        .mapToLong(file -> Math.min(file.size(), codeLimit + 1))
                        .sum()
                > codeLimit) {
            throw new BadSource("The program's files together are larger than the limit of " + (codeLimit >> 10)
                    + " KiB. Leave out those that it does not need. " + largestOf(files));
        }
    }

    static String largestOf(List<SourceFile> files) {
        return files.stream()
                .sorted(Comparator.comparingLong(SourceFile::size).reversed())
                .limit(NAMED_IN_A_REFUSAL)
                .map(file -> file.path() + " (" + file.size() + " bytes)")
                .collect(Collectors.joining(", ", "The largest: ", "."));
    }

    public static boolean isNamedZip(String name) {
        return name.toLowerCase(Locale.ROOT).endsWith(".zip");
    }

    /** Whether these are the bytes of a zip, and not of one source file. */
    public static boolean isZip(Bytes contents) throws IOException {
        return ZipReader.isZip(contents.head(4, ISO_8859_1));
    }

    /** Reads back what {@link #zipped} wrote. Nothing is picked again, so a rejudge builds the very same files. */
    public static ProgramFiles unzip(Bytes stored) throws BadSource, IOException {
        try (SentFiles zip = SentFiles.inZip(stored)) {
            return zip.all();
        }
    }

    /** Lists the files of a stored program. There are none if it is one file, whose name is not kept. */
    public static List<SourceFile> inStored(Bytes stored) throws IOException {
        try {
            return isZip(stored) ? unzip(stored).files() : List.of();
        } catch (BadSource onlyStartsLikeAZip) {
            return List.of();
        }
    }

    /** The form in which a program is stored: its one file, or else a zip. */
    public Bytes stored() throws IOException {
        return files.size() == 1 ? files.get(0).contents() : zipped();
    }

    /** Nothing is compressed, since the result of that could differ from one machine to the next. */
    private Bytes zipped() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (SourceFile file : files) {
                byte[] contents = file.contents().readAll();
                CRC32 checksum = new CRC32();
                checksum.update(contents);
                ZipEntry entry = new ZipEntry(file.path());
                entry.setMethod(ZipEntry.STORED);
                entry.setSize(contents.length);
                entry.setCrc(checksum.getValue());
                entry.setTimeLocal(NO_DATE);
                zip.putNextEntry(entry);
                zip.write(contents);
            }
        }
        return Bytes.of(bytes.toByteArray());
    }

    /** Writes the files into a new folder, and gives it back. */
    public Path saveIn(Path folder) throws IOException {
        for (SourceFile file : files) {
            Path target = folder.resolve(file.path());
            Files.createDirectories(requireNonNull(target.getParent()));
            file.contents().saveAs(target);
        }
        return folder;
    }
}
