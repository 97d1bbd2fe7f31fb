package dev.umpire.run.language;

import java.util.List;

/** Tells code from comments and literals, which C and Java write alike. */
final class CodeText {
    private static final String TEXT_BLOCK = "\"\"\"";

    private CodeText() {}

    /** With spaces for its comments and literals, so that all else keeps its position. */
    static String codeOf(String source) {
        StringBuilder code = new StringBuilder(source.length());
        while (code.length() < source.length()) {
            int at = code.length();
            int after = Math.min(afterCommentOrLiteral(source, at), source.length());
            if (after > at) {
                code.append(" ".repeat(after - at));
            } else {
                code.append(source.charAt(at));
            }
        }
        return code.toString();
    }

    /** The same index when none starts there. */
    private static int afterCommentOrLiteral(String source, int at) {
        if (source.startsWith("//", at) || source.startsWith("/*", at)) {
            String closing = source.charAt(at + 1) == '/' ? "\n" : "*/";
            int end = source.indexOf(closing, at + 2);
            return end < 0 ? source.length() : end + closing.length();
        }
        for (String quote : List.of(TEXT_BLOCK, "\"", "'")) {
            if (source.startsWith(quote, at)) {
                int end = at + quote.length();
                // Under #if 0 an apostrophe may stand alone.
                while (end < source.length()
                        && !source.startsWith(quote, end)
                        && (quote.equals(TEXT_BLOCK) || source.charAt(end) != '\n')) {
                    end += source.charAt(end) == '\\' ? 2 : 1;
                }
                return end + quote.length();
            }
        }
        return at;
    }
}
