package dev.umpire.course.rosterfile;

import dev.umpire.platform.Refusal;
import dev.umpire.text.TextDecoding;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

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

    private RosterText() {}

    static String decode(byte[] saved) {
        String text = TextDecoding.read(saved).content();
        String start = StringUtils.left(text, SIGNATURE_LENGTH);
        for (Signature signature : NOT_CSV) {
            if (signature.start().matcher(start).lookingAt()) {
                throw Refusal.invalid(
                        "The roster is " + signature.kind() + ", not CSV. Save it as CSV (UTF-8) and send that file.");
            }
        }
        return text;
    }
}
