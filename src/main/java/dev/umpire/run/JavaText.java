package dev.umpire.run;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Reads what little must be known of a Java source before it is compiled. */
final class JavaText {
    private static final Pattern PUBLIC_TYPE = Pattern.compile(
            "\\bpublic\\s[^;{]{0,200}?\\b(?:class|interface|enum|record)\\s+(\\p{javaJavaIdentifierPart}{1,200})");

    private JavaText() {}

    /** The compiler insists on a file of this name. */
    static Optional<String> publicType(String source) {
        return PUBLIC_TYPE
                .matcher(topLevel(source))
                .results()
                .map(type -> type.group(1))
                .findFirst();
    }

    /** Without comments, literals, and all that is in braces. */
    private static String topLevel(String source) {
        StringBuilder kept = new StringBuilder();
        int depth = 0;
        for (int at = 0; at < source.length(); ) {
            int after = afterCommentOrLiteral(source, at);
            char next = after > at ? ' ' : source.charAt(at);
            depth += next == '{' ? 1 : next == '}' ? -1 : 0;
            if (depth == 0) {
                kept.append(next == '}' ? ';' : next);
            }
            at = Math.max(after, at + 1);
        }
        return kept.toString();
    }

    /** The same index when none starts there. */
    private static int afterCommentOrLiteral(String source, int at) {
        if (source.startsWith("//", at) || source.startsWith("/*", at)) {
            String closing = source.charAt(at + 1) == '/' ? "\n" : "*/";
            int end = source.indexOf(closing, at + 2);
            return end < 0 ? source.length() : end + closing.length();
        }
        for (String quote : List.of("\"\"\"", "\"", "'")) {
            if (source.startsWith(quote, at)) {
                int end = at + quote.length();
                while (end < source.length() && !source.startsWith(quote, end)) {
                    end += source.charAt(end) == '\\' ? 2 : 1;
                }
                return end + quote.length();
            }
        }
        return at;
    }
}
