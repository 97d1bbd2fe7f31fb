package dev.umpire.description.syntax;

import dev.umpire.description.structure.Bounds;
import dev.umpire.description.structure.InvalidDescription;
import dev.umpire.description.structure.Line;
import java.util.Arrays;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** A position in one line. Every method that reads something skips the spaces before it. */
final class Cursor {
    /** Word processors and web pages put these signs in place of the plain ones below. */
    private static final String TYPESET = "\u2212\u2013\u00B7\u22C5\u00D7\u201C\u201D\u00A0\t";

    private static final String PLAIN = "--***\"\"  ";
    private static final Pattern NAME = Pattern.compile("[A-Za-z][A-Za-z0-9_]*");
    private static final Pattern NUMBER = Pattern.compile("\\d+(?:_\\d+)*(?:\\.\\d+)?(?:[eE]-?\\d{1,5}(?!\\d))?");
    private static final Pattern QUOTED = Pattern.compile("\"[!#-~]+\"|'[!-&(-~]+'");

    private final Line line;
    private final String text;
    private int position;

    Cursor(Line line) throws InvalidDescription {
        if (line.text().length() > Bounds.LONGEST_LINE) {
            throw line.mistake(
                    "This has more than " + Bounds.LONGEST_LINE + " characters. Split it into several lines.");
        }
        this.line = line;
        this.text = StringUtils.replaceChars(line.text(), TYPESET, PLAIN);
    }

    Line line() {
        return line;
    }

    /** The position of the next character that is no space. */
    int position() {
        while (position < text.length() && text.charAt(position) == ' ') {
            position++;
        }
        return position;
    }

    void moveTo(int earlier) {
        position = earlier;
    }

    /** Whether only a comment is left, or nothing. */
    boolean isAtEnd() {
        return position() == text.length() || sees("#");
    }

    boolean sees(String sign) {
        return text.startsWith(sign, position());
    }

    /** Whether the next character is this one, with no space before it. */
    boolean touches(char sign) {
        return position < text.length() && text.charAt(position) == sign && text.charAt(position - 1) != ' ';
    }

    boolean accept(String sign) {
        boolean seen = sees(sign);
        position += seen ? sign.length() : 0;
        return seen;
    }

    void expect(String sign, String advice) throws InvalidDescription {
        if (!accept(sign)) {
            throw unexpected(advice);
        }
    }

    /** Reads a whole word if it is one of these. */
    boolean acceptWord(String... words) {
        int start = position();
        if (name().filter(Arrays.asList(words)::contains).isPresent()) {
            return true;
        }
        position = start;
        return false;
    }

    Optional<String> name() {
        return match(NAME);
    }

    Optional<String> number() {
        return match(NUMBER);
    }

    /** Reads a word in quotes, and returns it without them. */
    Optional<String> quoted() throws InvalidDescription {
        Optional<String> quoted = match(QUOTED);
        if (quoted.isEmpty() && (sees("\"") || sees("'"))) {
            throw mistake("Put one word of ASCII characters between the quotes, such as \"add\".");
        }
        return quoted.map(word -> word.substring(1, word.length() - 1));
    }

    Optional<String> match(Pattern pattern) {
        Matcher matcher = pattern.matcher(text).region(position(), text.length());
        if (!matcher.lookingAt()) {
            return Optional.empty();
        }
        position = matcher.end();
        return Optional.of(matcher.group());
    }

    /** Reads the rest of the line as the author typed it. */
    String rest() {
        String rest = line.text().substring(position());
        position = text.length();
        return rest.strip();
    }

    InvalidDescription mistake(String message) {
        return line.mistake(position(), message);
    }

    /** The mistake of finding whatever comes next, with advice on what to write. */
    InvalidDescription unexpected(String advice) {
        String next = StringUtils.substringBefore(text.substring(position()), " ");
        return mistake((isAtEnd()
                        ? "The line ends too soon. "
                        : "'" + StringUtils.abbreviate(next, 20) + "' does not fit here. ")
                + advice);
    }
}
