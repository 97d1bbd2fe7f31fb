package dev.umpire.problemformat.tex;

import dev.umpire.problemformat.tex.Token.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Cuts TeX into tokens. Comments end here, and verbatim text is set aside before anything can interpret it. */
final class Lexer {
    private static final Set<String> VERBATIM = Set.of("verbatim", "verbatim*", "Verbatim", "lstlisting", "minted");
    private static final Pattern INVISIBLE = Pattern.compile("[\\p{Cc}\\uFEFF&&[^\\t\\n]]");
    private static final Pattern NAME = Pattern.compile(" ?\\{([\\w*-]{1,60})}");
    private static final Pattern OPTIONS = Pattern.compile(" ?\\[[^\\]]{0,500}+]");
    private static final Pattern INLINE_OPTIONS = Pattern.compile("\\*|\\[[^\\]\\n]{0,200}=[^\\]\\n=]{0,50}+]");

    private final String source;
    private final List<Token> tokens = new ArrayList<>();
    private int position;
    private boolean inAddress;

    private Lexer(String source) {
        this.source = source;
    }

    /** With Unix line ends and no control characters, as {@link #tokens} needs it. */
    static String clean(String source) {
        return INVISIBLE
                .matcher(source.replace("\r\n", "\n").replace('\r', '\n'))
                .replaceAll("");
    }

    static List<Token> tokens(String source) {
        Lexer lexer = new Lexer(source);
        while (lexer.position < source.length()) {
            lexer.step();
        }
        return lexer.tokens;
    }

    private void step() {
        int code = take();
        if (inAddress && (code == '%' || code == '$')) {
            tokens.add(Token.character(code));
            return;
        }
        switch (code) {
            case '\\' -> command();
            case '%' -> {
                until("\n");
                startLine();
            }
            case '\n' -> {
                space();
                startLine();
            }
            case ' ', '\t' -> space();
            case '{' -> tokens.add(Token.OPEN);
            case '}' -> {
                inAddress = false;
                tokens.add(Token.CLOSE);
            }
            case '$' -> tokens.add(Token.DOLLAR);
            default -> tokens.add(Token.character(code));
        }
    }

    private void space() {
        if (!tokens.isEmpty()) {
            Token last = tokens.get(tokens.size() - 1);
            if (!last.isWord() && !last.is(Kind.SPACE) && !last.is(Kind.PARAGRAPH)) {
                tokens.add(Token.SPACE);
            }
        }
    }

    private void startLine() {
        while (peek() == ' ' || peek() == '\t') {
            position++;
        }
        if (peek() == '\n') {
            tokens.add(Token.PARAGRAPH);
        }
    }

    private void command() {
        int start = position;
        while (Token.isLetter(peek())) {
            position++;
        }
        String name = source.substring(start, position);
        switch (name) {
            case "" -> {
                boolean blank = peek() == '\n' || peek() == '\t' || position == source.length();
                tokens.add(new Token(Kind.COMMAND, blank ? " " : Character.toString(take())));
            }
            case "verb", "lstinline" -> verb(name);
            case "begin", "end" -> environment(name);
            default -> {
                inAddress |= (name.equals("url") || name.equals("href")) && peek() == '{';
                tokens.add(new Token(Kind.COMMAND, name));
            }
        }
    }

    private void verb(String command) {
        skip(INLINE_OPTIONS);
        int opening = peek() == '\n' ? '\n' : take();
        int closing = opening == '{' && !command.equals("verb") ? '}' : opening;
        int start = position;
        while (peek() != closing && peek() != '\n' && position < source.length()) {
            take();
        }
        tokens.add(new Token(Kind.VERBATIM, source.substring(start, position)));
        if (peek() == '\n' || position == source.length()) {
            tokens.add(Token.unsupported("\\" + command));
        } else {
            take();
        }
    }

    private void environment(String command) {
        Matcher matcher = NAME.matcher(source).region(position, source.length());
        if (!matcher.lookingAt()) {
            tokens.add(new Token(Kind.COMMAND, command));
            return;
        }
        position = matcher.end();
        String name = matcher.group(1);
        if (command.equals("end")) {
            tokens.add(new Token(Kind.END, name));
        } else if (VERBATIM.contains(name) || name.equals("comment")) {
            verbatim(name);
        } else {
            tokens.add(new Token(Kind.BEGIN, name));
        }
    }

    private void verbatim(String name) {
        if (!name.startsWith("verbatim")) {
            skip(OPTIONS);
        }
        if (name.equals("minted")) {
            skip(NAME);
        }
        String end = "\\end{" + name + "}";
        String text = until(end);
        if (!source.startsWith(end, position - end.length())) {
            tokens.add(Token.unsupported("\\begin{" + name + "}"));
        }
        if (VERBATIM.contains(name)) {
            tokens.add(new Token(Kind.VERBATIM_BLOCK, text));
        }
    }

    /** Moves past the next {@code end}, or to the end of the source, and returns what lay before it. */
    private String until(String end) {
        int found = source.indexOf(end, position);
        String text = source.substring(position, found < 0 ? source.length() : found);
        position = found < 0 ? source.length() : found + end.length();
        return text;
    }

    private void skip(Pattern pattern) {
        Matcher matcher = pattern.matcher(source).region(position, source.length());
        if (matcher.lookingAt()) {
            position = matcher.end();
        }
    }

    /** The next character, or 0 at the end. */
    private int peek() {
        return position < source.length() ? source.codePointAt(position) : 0;
    }

    private int take() {
        int code = peek();
        position = Math.min(position + Character.charCount(code), source.length());
        return code;
    }
}
