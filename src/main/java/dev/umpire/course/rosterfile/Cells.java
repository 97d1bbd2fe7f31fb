package dev.umpire.course.rosterfile;

import dev.umpire.platform.Refusal;
import java.text.Normalizer;
import java.util.regex.Pattern;

/** Cleans and checks the text of single cells. */
final class Cells {
    static final int LONGEST_NAME = 200;
    static final int LONGEST_ADDRESS = 254;
    static final int LONGEST_ID = 64;
    static final int LONGEST_SECTION = 1000;

    private static final String ZERO_WIDTH = "\u200B\u200C\u200D\u200E\u200F\u2060\uFEFF";
    private static final char DOS_END_OF_FILE = 0x1A;
    private static final int MOST_DECOMPOSED = 4;
    private static final Pattern BREAKS = Pattern.compile("(?<! ) *+[\\t\\v][ \\t\\v]*+");
    private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{Cc}\\p{Cs}]");
    private static final Pattern EMAIL =
            Pattern.compile("[^@<>,;:\\p{Z}\\p{C}]++@[^@<>,;:.\\p{Z}\\p{C}]++\\.[^@<>,;:\\p{Z}\\p{C}]++(?<!\\.)");
    private static final Pattern ROUNDED = Pattern.compile("\\d++([.,]\\d++[Ee]\\+?|[Ee]\\+)\\d++");
    private static final Pattern WHOLE_WITH_POINT = Pattern.compile("\\d++\\.0");
    private static final Pattern PLACEHOLDER = Pattern.compile("(?i)[-\u2013\u2014?]++|#?n/a|null|none|nan|tbd");

    private Cells() {}

    /** Drops the space around a cell, and the guards that keep a spreadsheet from computing with it. */
    static String tidy(String cell) {
        String text = trim(cell);
        if (text.length() >= 3 && text.startsWith("=\"") && text.endsWith("\"")) {
            return trim(text.substring(2, text.length() - 1).replace("\"\"", "\""));
        }
        boolean guarded = text.length() >= 2 && text.charAt(0) == '\'' && "=+-@".indexOf(text.charAt(1)) >= 0;
        return guarded ? text.substring(1) : text;
    }

    /** Tidied text as it may be stored: one line, in NFC, with no control character. */
    static String checked(CsvLine line, String what, String tidied, int longest) {
        // The length is also checked before normalising, which takes quadratic time on a long run of accents.
        String text = tidied.length() > MOST_DECOMPOSED * longest
                ? tidied
                : Normalizer.normalize(oneLine(tidied), Normalizer.Form.NFC);
        if (text.codePointCount(0, text.length()) > longest) {
            throw line.fault("the " + what + " " + quote(text) + " is longer than " + longest + " characters.");
        }
        if (UNPRINTABLE.matcher(text).find()) {
            throw line.fault("the " + what + " " + quote(text) + " has a control character. Remove it.");
        }
        if (text.indexOf('\uFFFD') >= 0) {
            throw line.fault("the " + what + " " + quote(text)
                    + " has a damaged character. Type it again, and save the file as CSV (UTF-8).");
        }
        return text;
    }

    static boolean isEmail(String text) {
        return EMAIL.matcher(text).matches();
    }

    /** Whether this is a long number that a spreadsheet has cut down to something like 1.23457E+11. */
    static boolean isRounded(String text) {
        return ROUNDED.matcher(text).matches();
    }

    /** An id without the ".0" that a data frame gives to whole numbers, and "" for a placeholder such as "N/A". */
    static String id(String text) {
        if (PLACEHOLDER.matcher(text).matches()) {
            return "";
        }
        return WHOLE_WITH_POINT.matcher(text).matches() ? text.substring(0, text.indexOf('.')) : text;
    }

    /** Quotes text from the file for use in a message. */
    static String quote(String text) {
        return printable(Refusal.quote(text));
    }

    static String printable(String text) {
        return UNPRINTABLE.matcher(oneLine(text)).replaceAll("?");
    }

    static boolean isSpace(char c) {
        return Character.isWhitespace(c)
                || Character.isSpaceChar(c)
                || c == DOS_END_OF_FILE
                || c == '\u0085'
                || ZERO_WIDTH.indexOf(c) >= 0;
    }

    private static String oneLine(String text) {
        return BREAKS.matcher(text).replaceAll(" ");
    }

    private static String trim(String text) {
        int from = 0;
        int to = text.length();
        while (from < to && isSpace(text.charAt(from))) {
            from++;
        }
        while (to > from && isSpace(text.charAt(to - 1))) {
            to--;
        }
        return text.substring(from, to);
    }
}
