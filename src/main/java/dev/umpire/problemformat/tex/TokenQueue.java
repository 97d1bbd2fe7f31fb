package dev.umpire.problemformat.tex;

import dev.umpire.problemformat.tex.Token.Kind;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The tokens still to be expanded. Each remembers how many expansions it came out of. */
final class TokenQueue {
    private record Entry(Token token, int depth) {}

    private final Deque<Entry> entries = new ArrayDeque<>();
    private int depth;

    TokenQueue(List<Token> tokens) {
        push(tokens, 0);
    }

    void push(List<Token> tokens, int depth) {
        for (int i = tokens.size() - 1; i >= 0; i--) {
            entries.push(new Entry(tokens.get(i), depth));
        }
    }

    boolean hasNext() {
        return !entries.isEmpty();
    }

    boolean nextIs(Predicate<Token> test) {
        return hasNext() && test.test(entries.element().token());
    }

    Token next() {
        Entry entry = entries.pop();
        depth = entry.depth();
        return entry.token();
    }

    /** The depth of the token taken last. */
    int depth() {
        return depth;
    }

    boolean skip(Predicate<Token> test) {
        boolean found = nextIs(test);
        if (found) {
            next();
        }
        return found;
    }

    List<Token> takeWhile(Predicate<Token> test) {
        List<Token> tokens = new ArrayList<>();
        while (nextIs(test)) {
            tokens.add(next());
        }
        return tokens;
    }

    /** What the next braces hold, or else one token. */
    List<Token> argument() {
        skip(token -> token.is(Kind.SPACE));
        if (skip(token -> token.is(Kind.OPEN))) {
            return balancedUntil(token -> token.is(Kind.CLOSE), "{");
        }
        return nextIs(token -> !token.is(Kind.CLOSE)) ? List.of(next()) : List.of();
    }

    @Nullable
    List<Token> optionalArgument() {
        skip(token -> token.is(Kind.SPACE));
        return skip(token -> token.isCharacter("[")) ? balancedUntil(token -> token.isCharacter("]"), "[") : null;
    }

    private List<Token> balancedUntil(Predicate<Token> end, String opening) {
        List<Token> tokens = new ArrayList<>();
        for (int open = 0; hasNext(); ) {
            Token token = next();
            if (open == 0 && end.test(token)) {
                return tokens;
            }
            open += token.is(Kind.OPEN) ? 1 : token.is(Kind.CLOSE) ? -1 : 0;
            tokens.add(token);
        }
        push(List.of(Token.unsupported(opening)), 0);
        return tokens;
    }
}
