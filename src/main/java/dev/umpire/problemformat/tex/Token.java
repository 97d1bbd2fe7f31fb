package dev.umpire.problemformat.tex;

import java.util.List;
import java.util.stream.IntStream;

/** The smallest piece of TeX. For a command or an environment, the text is its bare name. */
record Token(Kind kind, String text) implements Node {
    enum Kind {
        CHARACTER,
        SPACE,
        PARAGRAPH,
        COMMAND,
        OPEN,
        CLOSE,
        DOLLAR,
        BEGIN,
        END,
        VERBATIM,
        VERBATIM_BLOCK,
        UNSUPPORTED
    }

    static final Token SPACE = new Token(Kind.SPACE, " ");
    static final Token PARAGRAPH = new Token(Kind.PARAGRAPH, " ");
    static final Token OPEN = new Token(Kind.OPEN, "");
    static final Token CLOSE = new Token(Kind.CLOSE, "");
    static final Token DOLLAR = new Token(Kind.DOLLAR, "$");

    private static final List<Token> ASCII = IntStream.range(0, 128)
            .mapToObj(code -> new Token(Kind.CHARACTER, Character.toString(code)))
            .toList();

    static Token character(int code) {
        return code < ASCII.size() ? ASCII.get(code) : new Token(Kind.CHARACTER, Character.toString(code));
    }

    static Token unsupported(String what) {
        return new Token(Kind.UNSUPPORTED, what);
    }

    static boolean isLetter(int code) {
        return (code >= 'a' && code <= 'z') || (code >= 'A' && code <= 'Z');
    }

    /** Whether this is a command named by letters, and not by one symbol. */
    boolean isWord() {
        return kind == Kind.COMMAND && isLetter(text.charAt(0));
    }
}
