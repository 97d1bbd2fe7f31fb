package dev.umpire.run.language.family;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Tells code from comments and literals, which C and Java write alike. */
public final class CodeText {
    private static final Pattern PUBLIC_TYPE = Pattern.compile(
            "\\bpublic\\s[^;{]{0,200}?\\b(?:class|interface|enum|record)\\s+(\\p{javaJavaIdentifierPart}{1,200})");

    private static final String TEXT_BLOCK = "\"\"\"";

    private CodeText() {}

    /** Finds the public top-level type of a Java source, which javac requires the file to be named after. */
    public static Optional<String> publicJavaType(String source) {
        return PUBLIC_TYPE
                .matcher(topLevel(source))
                .results()
                .map(type -> type.group(1))
                .findFirst();
    }

    /** Returns the source without comments, literals and anything in braces. */
    private static String topLevel(String source) {
        StringBuilder kept = new StringBuilder();
        int depth = 0;
        String code = codeOf(source);
        for (int at = 0; at < code.length(); at++) {
            char next = code.charAt(at);
            depth += next == '{' ? 1 : next == '}' ? -1 : 0;
            boolean furtherSpace = next == ' ' && at > 0 && code.charAt(at - 1) == ' ';
            if (depth == 0 && !furtherSpace) {
                kept.append(next == '}' ? ';' : next);
            }
        }
        return kept.toString();
    }

    /** Replaces comments and literals by spaces, so that the code keeps its positions. */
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

    /** Returns the end of the comment or literal that starts at {@code at}, or {@code at} if none does. */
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
