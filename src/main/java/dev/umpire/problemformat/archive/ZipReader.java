package dev.umpire.problemformat.archive;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.umpire.text.TextDecoding;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.nio.charset.Charset;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import org.apache.commons.compress.archivers.zip.UnicodePathExtraField;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.archivers.zip.ZipMethod;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.ProxyInputStream;
import org.apache.commons.lang3.StringUtils;

/** Reads a zip that a user has sent. It inflates only what it is asked for, and never more than the zip claims. */
public final class ZipReader implements Closeable {
    /** How many bytes from the start of a file tell its format. */
    public static final int SIGNATURE_BYTES = 512;

    static final int LONGEST_PATH = 1000;

    private static final int DEEPEST = 64;
    private static final Pattern ABSOLUTE = Pattern.compile("/|[A-Za-z]:");
    private static final Pattern SIGNATURE = Pattern.compile("PK(\3\4|\5\6|\7\10)");

    /** The signatures of file formats that people mistake for a zip. */
    private static final Map<String, String> OTHER_FORMATS = Map.of(
            "Rar!", "a RAR archive",
            "7z\u00BC\u00AF", "a 7-Zip archive",
            "\u001F\u008B", "compressed with gzip",
            "BZh", "compressed with bzip2",
            "\u00FD7zXZ", "compressed with xz",
            "%PDF", "a PDF",
            "--", "a form with a file in it (with curl, use -T or --data-binary, not -F)");

    private static final int TAR_MARK_AT = 257;

    /** The library claims these, but they need code that is not here. */
    private static final Set<ZipMethod> MISSING_METHODS =
            EnumSet.of(ZipMethod.ZSTD, ZipMethod.ZSTD_DEPRECATED, ZipMethod.XZ);

    private final ZipFile zip;
    private final String subject;

    private ZipReader(ZipFile zip, String subject) {
        this.zip = zip;
        this.subject = subject;
    }

    /**
     * Reads the list of entries. The reader closes the channel, also when this fails.
     *
     * @param subject what messages call the contents, such as "package"
     * @param tooLong the message for a list of entries that is too long to read
     */
    public static ZipReader open(SeekableByteChannel file, String subject, String tooLong) throws BadZip {
        MeteredChannel channel = new MeteredChannel(file);
        try {
            String start = new String(Channels.newInputStream(file).readNBytes(SIGNATURE_BYTES), ISO_8859_1);
            if (!start.startsWith("PK")) {
                throw new BadZip(null, "This is " + describe(start) + ". Send the " + subject + "'s folder as a zip.");
            }
            ZipFile zip = ZipFile.builder()
                    .setSeekableByteChannel(channel.position(0))
                    .setIgnoreLocalFileHeader(true)
                    .get();
            channel.stopMetering();
            return new ZipReader(zip, subject);
        } catch (IOException | IllegalArgumentException e) {
            IOUtils.closeQuietly(channel);
            if (e instanceof BadZip bad) {
                throw bad;
            }
            throw channel.isOverdrawn() ? new BadZip(null, tooLong) : damaged(subject);
        }
    }

    private static BadZip damaged(String subject) {
        return new BadZip(null, "This zip is damaged or cut short. Zip the " + subject + "'s folder again.");
    }

    /** Whether a file that starts with these bytes, read as Latin-1, is meant to be a zip. */
    public static boolean isZip(String start) {
        return SIGNATURE.matcher(start).lookingAt();
    }

    /** Names the format of a file that starts with these bytes, if it is one that people mistake for a zip. */
    public static Optional<String> otherFormat(String start) {
        return OTHER_FORMATS.entrySet().stream()
                .filter(format -> start.startsWith(format.getKey()))
                .map(Map.Entry::getValue)
                .findFirst()
                .or(() -> Optional.of("a tar archive").filter(unused -> start.startsWith("ustar", TAR_MARK_AT)));
    }

    private static String describe(String start) {
        return start.isEmpty()
                ? "an empty file, not a zip"
                : otherFormat(start).map(kind -> kind + ", not a zip").orElse("not a zip");
    }

    public List<ZipArchiveEntry> entries() {
        return Collections.list(zip.getEntries());
    }

    /** Gives the path of a file or a link, and nothing for a folder. Refuses an entry that is unsafe or unreadable. */
    public Optional<String> pathOf(ZipArchiveEntry entry) throws BadZip {
        // Some of Windows' own tools write backslashes.
        String path = nameOf(entry).replace('\\', '/');
        List<String> names = namesIn(path);
        if (leadsOut(path)) {
            throw new BadZip(
                    path, "This entry leads out of the " + subject + ". Zip the " + subject + "'s folder again.");
        }
        if (isTooLong(path)) {
            throw new BadZip(StringUtils.abbreviate(path, 80), "This path is too long. Shorten it.");
        }
        if (!zip.canReadEntryData(entry) || MISSING_METHODS.contains(ZipMethod.getMethodByCode(entry.getMethod()))) {
            throw new BadZip(path, "This is encrypted, or packed by a rare method. Zip it plainly.");
        }
        return path.endsWith("/") || names.isEmpty() ? Optional.empty() : Optional.of(String.join("/", names));
    }

    /** Windows writes names in a code page, and macOS takes accents off their letters. */
    private static String nameOf(ZipArchiveEntry entry) {
        byte[] name = entry.getExtraField(UnicodePathExtraField.UPATH_ID) instanceof UnicodePathExtraField unicode
                ? requireNonNullElse(unicode.getUnicodeName(), entry.getRawName())
                : entry.getRawName();
        boolean isUtf8 = TextDecoding.isUtf8(name);
        return Normalizer.normalize(new String(name, isUtf8 ? UTF_8 : Charset.forName("IBM437")), Normalizer.Form.NFC);
    }

    /** Whether {@link #pathOf} could have given this path. */
    public static boolean isPlainPath(String path) {
        List<String> names = namesIn(path);
        return !names.isEmpty() && String.join("/", names).equals(path) && !leadsOut(path) && !isTooLong(path);
    }

    private static boolean leadsOut(String path) {
        return ABSOLUTE.matcher(path).lookingAt() || namesIn(path).contains("..");
    }

    private static boolean isTooLong(String path) {
        return path.length() > LONGEST_PATH || namesIn(path).size() > DEEPEST;
    }

    static List<String> namesIn(String path) {
        return Arrays.stream(path.split("/", -1))
                .filter(name -> !name.isEmpty() && !name.equals("."))
                .toList();
    }

    /** Inflates an entry. The stream throws a {@link BadZip} past the claimed size, and at its end for a wrong checksum. */
    public InputStream read(ZipArchiveEntry entry) throws BadZip {
        try {
            return new Verified(new CheckedInputStream(zip.getInputStream(entry), new CRC32()), entry);
        } catch (IOException | IllegalArgumentException e) {
            throw damaged(subject);
        }
    }

    @Override
    public void close() throws IOException {
        zip.close();
    }

    /** An entry's contents, held against the size and the checksum in the zip's list. */
    private final class Verified extends ProxyInputStream {
        private final CheckedInputStream contents;
        private final ZipArchiveEntry entry;
        private long size;

        Verified(CheckedInputStream contents, ZipArchiveEntry entry) {
            super(contents);
            this.contents = contents;
            this.entry = entry;
        }

        @Override
        protected void afterRead(int count) throws BadZip {
            size += Math.max(count, 0);
            if (size > entry.getSize()) {
                throw new BadZip(nameOf(entry), "This unpacks to more than the zip says. Zip it again.");
            }
            if (count < 0 && contents.getChecksum().getValue() != entry.getCrc()) {
                throw new BadZip(nameOf(entry), "This is damaged in the zip. Zip the " + subject + " again.");
            }
        }

        @Override
        protected void handleIOException(IOException e) throws BadZip {
            throw e instanceof BadZip bad ? bad : damaged(subject);
        }
    }
}
