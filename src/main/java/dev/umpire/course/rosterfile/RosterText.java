package dev.umpire.course.rosterfile;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.umpire.compare.TextDecoding;
import dev.umpire.platform.Refusal;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.charset.Charset;
import java.util.List;
import java.util.regex.Pattern;

/** Turns the bytes of a roster into text, or says what they are instead. */
final class RosterText {
    private record Signature(Pattern start, String kind) {
        Signature(String start, String kind) {
            this(Pattern.compile(start, Pattern.DOTALL), kind);
        }
    }

    private static final List<Signature> NOT_CSV = List.of(
            new Signature("PK\\x03\\x04.*opendocument", "an OpenDocument spreadsheet (.ods)"),
            new Signature("PK\\x03\\x04", "an Excel workbook (.xlsx) or another ZIP archive"),
            new Signature("\\xD0\\xCF\\x11\\xE0", "an Excel workbook (.xls)"),
            new Signature("%PDF-", "a PDF document"),
            new Signature("\\s*+(\\{\\s*+[\"}]|\\[\\s*+[\\[{\"\\]])", "JSON"),
            new Signature("(?i)\\s*+<(\\?xml|!doctype|html|table)", "HTML or XML"),
            new Signature(".{0,3}\\x00", "binary data, or UTF-16 without a byte order mark"));
    private static final int SIGNATURE_LENGTH = 512;
    private static final String UTF_8_MARK = "\u00EF\u00BB\u00BF";

    private RosterText() {}

    static String decode(byte[] saved) {
        byte[] bytes;
        try (InputStream unmarked = TextDecoding.decode(new ByteArrayInputStream(saved))) {
            bytes = unmarked.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        String start = start(bytes);
        for (Signature signature : NOT_CSV) {
            if (signature.start().matcher(start).lookingAt()) {
                throw Refusal.invalid(
                        "The roster is " + signature.kind() + ", not CSV. Save it as CSV (UTF-8) and send that file.");
            }
        }
        // In a file marked as UTF-8, a stray byte must not garble every other name.
        boolean utf8 = start(saved).startsWith(UTF_8_MARK) || isUtf8(bytes);
        return new String(bytes, utf8 ? UTF_8 : Charset.forName("windows-1252"));
    }

    /** Keeps none of the characters, which would take twice the file's size. */
    private static boolean isUtf8(byte[] bytes) {
        try (Reader strict = new InputStreamReader(new ByteArrayInputStream(bytes), UTF_8.newDecoder())) {
            strict.transferTo(Writer.nullWriter());
            return true;
        } catch (IOException malformed) {
            return false;
        }
    }

    private static String start(byte[] bytes) {
        return new String(bytes, 0, Math.min(bytes.length, SIGNATURE_LENGTH), ISO_8859_1);
    }
}
