package dev.umpire.judge;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.umpire.compare.Difference;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.IOUtils;

/**
 * A few lines of a text that may be huge, perhaps with one token marked. An ellipsis stands for what a line has lost.
 *
 * @param more whether the text goes on after these lines
 */
public record Excerpt(List<Line> lines, boolean more) {
    /** The three pieces follow each other. All but the first are empty on a line without the mark. */
    public record Line(long number, String before, String marked, String after) {}

    /** Where a token begins, or the text's last token ends. */
    private record Spot(long offset, long line) {}

    private static final int WINDOW_BYTES = 16 << 10;
    private static final int LINES_AROUND = 3;
    private static final int WIDTH = 200;
    private static final int WIDTH_BEFORE_MARK = 24;
    private static final Pattern TOKEN = Pattern.compile("\\S*");

    public static Excerpt start(Bytes text, int mostLines) throws IOException {
        try (InputStream bytes = text.open()) {
            List<String> lines = lines(bytes.readNBytes(WINDOW_BYTES));
            boolean cut = bytes.read() >= 0;
            List<Line> shown = new ArrayList<>();
            for (int i = 0; i < Math.min(lines.size(), mostLines); i++) {
                addUnlessLastAndEmpty(shown, i + 1L, lines.get(i), i == lines.size() - 1, cut);
            }
            return new Excerpt(shown, cut || lines.stream().skip(mostLines).anyMatch(line -> !line.isEmpty()));
        }
    }

    /** Marks the difference in the answer. */
    public static Excerpt inAnswer(Bytes answer, Difference difference) throws IOException {
        return around(answer, difference.expectedToken());
    }

    /** Marks the difference in the output. */
    public static Excerpt at(Bytes text, Difference difference) throws IOException {
        return around(text, difference.foundToken());
    }

    /** Marks a token, counted from 1 as the default validator does. Of a text with fewer, it shows the end. */
    static Excerpt around(Bytes text, long token) throws IOException {
        Spot spot = find(text, token);
        long from = Math.max(0, spot.offset() - WINDOW_BYTES);
        try (InputStream bytes = text.open()) {
            IOUtils.skipFully(bytes, from);
            List<String> before = lines(bytes.readNBytes((int) (spot.offset() - from)));
            List<String> after = lines(bytes.readNBytes(WINDOW_BYTES));
            boolean cut = bytes.read() >= 0;
            List<Line> shown = new ArrayList<>();
            int last = before.size() - 1;
            // The window's first line may have lost its start.
            for (int i = Math.max(from == 0 ? 0 : 1, last - LINES_AROUND); i < last; i++) {
                shown.add(new Line(spot.line() - (last - i), head(before.get(i), false), "", ""));
            }
            Matcher mark = TOKEN.matcher(after.get(0));
            int end = mark.lookingAt() ? mark.end() : 0;
            shown.add(new Line(
                    spot.line(),
                    tail(before.get(last)),
                    head(after.get(0).substring(0, end), false),
                    head(after.get(0).substring(end), cut && after.size() == 1)));
            for (int i = 1; i < Math.min(after.size(), LINES_AROUND + 1); i++) {
                addUnlessLastAndEmpty(shown, spot.line() + i, after.get(i), i == after.size() - 1, cut);
            }
            return new Excerpt(
                    shown, cut || after.stream().skip(LINES_AROUND + 1).anyMatch(line -> !line.isEmpty()));
        }
    }

    private static void addUnlessLastAndEmpty(List<Line> shown, long number, String line, boolean last, boolean cut) {
        if (!last || !line.isEmpty()) {
            shown.add(new Line(number, head(line, last && cut), "", ""));
        }
    }

    private static Spot find(Bytes text, long token) throws IOException {
        try (InputStream bytes = text.open()) {
            byte[] block = new byte[WINDOW_BYTES];
            long offset = 0;
            long line = 1;
            long tokens = 0;
            long endOffset = 0;
            long endLine = 1;
            for (int size = bytes.read(block); size >= 0; size = bytes.read(block)) {
                for (int i = 0; i < size; i++, offset++) {
                    if (block[i] == ' ' || (block[i] >= '\t' && block[i] <= '\r')) {
                        line += block[i] == '\n' ? 1 : 0;
                        continue;
                    }
                    if ((tokens == 0 || offset > endOffset) && ++tokens == token) {
                        return new Spot(offset, line);
                    }
                    endOffset = offset + 1;
                    endLine = line;
                }
            }
            return new Spot(endOffset, endLine);
        }
    }

    /** Splits into lines, and makes control characters visible, since they are often the mistake. */
    private static List<String> lines(byte[] bytes) {
        return List.of(new String(bytes, UTF_8)
                .replaceAll("[[\\p{Cc}\\p{Cf}]&&[^\\s]]", "\uFFFD")
                .split("\n", -1));
    }

    private static String head(String line, boolean cut) {
        return line.codePointCount(0, line.length()) > WIDTH
                ? line.substring(0, line.offsetByCodePoints(0, WIDTH)) + "…"
                : line + (cut ? "…" : "");
    }

    private static String tail(String line) {
        return line.codePointCount(0, line.length()) > WIDTH_BEFORE_MARK
                ? "…" + line.substring(line.offsetByCodePoints(line.length(), -WIDTH_BEFORE_MARK))
                : line;
    }
}
