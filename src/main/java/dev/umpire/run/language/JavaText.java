package dev.umpire.run.language;

import java.util.Optional;
import java.util.regex.Pattern;

/** Reads what little must be known of a Java source before it is compiled. */
public final class JavaText {
    private static final Pattern PUBLIC_TYPE = Pattern.compile(
            "\\bpublic\\s[^;{]{0,200}?\\b(?:class|interface|enum|record)\\s+(\\p{javaJavaIdentifierPart}{1,200})");

    private JavaText() {}

    /** The compiler insists on a file of this name. */
    public static Optional<String> publicType(String source) {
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
        String code = CodeText.codeOf(source);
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
}
