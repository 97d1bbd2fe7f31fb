package dev.umpire.problemformat.tex;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Writes spans as Markdown that reads back as the same spans.
 *
 * <p>An emphasis mark counts only with no space on its inner side, and is sure to count only with space or punctuation
 * on its outer side. So spaces move outside the marks, and a letter outside one becomes a character reference, which
 * starts and ends with punctuation. The same trick parts a formula from a digit after it.
 */
final class InlineMarkdown {
    private static final String BOLD = "**";

    /** Italic uses an underscore, since an asterisk would run together with the mark for bold. */
    private static final String ITALIC = "_";

    private static final Pattern SPECIAL = Pattern.compile("[\\\\`*_\\[\\]<&$#|]");
    private static final Pattern BLOCK_START = Pattern.compile("^(?=[-+>=~:])|^[0-9]++(?=[.)](?![0-9]))");
    private static final Pattern SPECIAL_IN_ADDRESS = Pattern.compile("[\\\\<>()]|&(?=#?\\w{1,40};)");
    private static final Pattern PUNCTUATION = Pattern.compile("[\\p{Punct}\\p{P}]");

    private final StringBuilder out = new StringBuilder();
    private final Deque<String> marks = new ArrayDeque<>();
    private final StringBuilder spaces = new StringBuilder();

    /** Which characters may not come next as themselves. */
    private IntPredicate unsafeNext = code -> false;

    private boolean inBrackets;

    private InlineMarkdown() {}

    static String paragraph(List<Span> spans) {
        return line(spans)
                .lines()
                .map(line -> BLOCK_START.matcher(line).replaceFirst("$0\\\\"))
                .collect(Collectors.joining("\n"));
    }

    static String line(List<Span> spans) {
        InlineMarkdown writer = new InlineMarkdown();
        boolean pendingBreak = false;
        for (Span span : spans) {
            if (span instanceof Span.LineBreak) {
                pendingBreak = !writer.out.isEmpty();
            } else if (!pendingBreak || !isBlank(span)) {
                if (pendingBreak) {
                    writer.lineBreak();
                }
                pendingBreak = false;
                writer.write(span);
            }
        }
        writer.closeMarks(Style.PLAIN);
        return writer.out.toString();
    }

    static int longestBacktickRun(String text) {
        int longest = 0;
        int run = 0;
        for (int i = 0; i < text.length(); i++) {
            run = text.charAt(i) == '`' ? run + 1 : 0;
            longest = Math.max(longest, run);
        }
        return longest;
    }

    private void write(Span span) {
        if (span instanceof Span.Text text) {
            if (text.style().code()) {
                put(code(text.text()), text.style());
            } else {
                text(text.text(), text.style());
            }
        } else if (span instanceof Span.Formula formula) {
            String dollars = formula.display() ? "$$" : "$";
            put(dollars + formula.tex() + dollars, formula.style());
            unsafeNext = Character::isDigit;
        } else if (span instanceof Span.Link link) {
            put("[" + line(link.label()) + "](" + address(link.address()) + ")", Style.PLAIN);
        } else if (span instanceof Span.Image image) {
            put("![" + escape(image.description()) + "](" + address(image.file()) + ")", Style.PLAIN);
        }
    }

    private void text(String text, Style style) {
        int start = 0;
        int end = text.length();
        while (start < end && isSpace(text.charAt(start))) {
            start++;
        }
        while (start < end && isSpace(text.charAt(end - 1))) {
            end--;
        }
        spaces.append(text, 0, start);
        if (start < end) {
            put(escapeOperators(escape(text.substring(start, end))), style);
        }
        spaces.append(text, end, text.length());
    }

    /** Escaped brackets around a bare operator would be read as a formula. */
    private String escapeOperators(String text) {
        StringBuilder escaped = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            char next = text.charAt(i);
            inBrackets = next == '[' || (inBrackets && next != ']');
            escaped.append(inBrackets && "=+>^".indexOf(next) >= 0 ? "\\" : "").append(next);
        }
        return escaped.toString();
    }

    private void lineBreak() {
        closeMarks(Style.PLAIN);
        spaces.setLength(0);
        append("\\\n");
    }

    private void put(String markdown, Style style) {
        closeMarks(style);
        boolean startsLine = out.isEmpty() || out.charAt(out.length() - 1) == '\n';
        // At the start of a line, only a no-break space is meant: ordinary ones could start a block of code.
        append(startsLine ? spaces.toString().stripLeading() : spaces.toString());
        spaces.setLength(0);
        openMark(BOLD, style);
        openMark(ITALIC, style);
        if (markdown.startsWith("[") && !out.isEmpty() && out.charAt(out.length() - 1) == '!') {
            out.insert(out.length() - 1, '\\');
        }
        append(markdown);
    }

    private void openMark(String mark, Style style) {
        if (!wants(style, mark) || marks.contains(mark)) {
            return;
        }
        int before = out.isEmpty() ? ' ' : out.codePointBefore(out.length());
        if (isInWord(before)) {
            out.setLength(out.length() - Character.charCount(before));
            out.append(reference(before));
        }
        append(mark);
        marks.push(mark);
    }

    private void closeMarks(Style style) {
        while (!marks.stream().allMatch(mark -> wants(style, mark))) {
            out.append(marks.pop());
            unsafeNext = InlineMarkdown::isInWord;
        }
    }

    private void append(String markdown) {
        if (!markdown.isEmpty()) {
            int first = markdown.codePointAt(0);
            out.append(unsafeNext.test(first) ? reference(first) : Character.toString(first));
            out.append(markdown, Character.charCount(first), markdown.length());
            unsafeNext = code -> false;
        }
    }

    private static boolean wants(Style style, String mark) {
        return mark.equals(BOLD) ? style.bold() : style.italic();
    }

    private static boolean isBlank(Span span) {
        return span instanceof Span.Text text
                && !text.style().code()
                && text.text().chars().allMatch(InlineMarkdown::isSpace);
    }

    private static boolean isSpace(int code) {
        return code == '\t' || code == '\n' || Character.getType(code) == Character.SPACE_SEPARATOR;
    }

    private static boolean isInWord(int code) {
        return !isSpace(code) && !PUNCTUATION.matcher(Character.toString(code)).matches();
    }

    private static String reference(int code) {
        return "&#" + code + ";";
    }

    private static String escape(String text) {
        return SPECIAL.matcher(text).replaceAll("\\\\$0");
    }

    private static String code(String text) {
        String ticks = "`".repeat(longestBacktickRun(text) + 1);
        boolean wouldLoseSpaces =
                text.startsWith(" ") && text.endsWith(" ") && text.chars().anyMatch(c -> c != ' ');
        String padding = wouldLoseSpaces || text.startsWith("`") || text.endsWith("`") ? " " : "";
        return ticks + padding + text + padding + ticks;
    }

    private static String address(String address) {
        String escaped = SPECIAL_IN_ADDRESS.matcher(address).replaceAll("\\\\$0");
        return address.chars().anyMatch(InlineMarkdown::isSpace) ? "<" + escaped + ">" : escaped;
    }
}
