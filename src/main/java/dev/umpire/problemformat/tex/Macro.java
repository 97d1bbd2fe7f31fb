package dev.umpire.problemformat.tex;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A definition. The fallback stands for a first argument that is left out, and is null if that is not optional. */
record Macro(int parameters, @Nullable List<Token> fallback, List<Token> body) {
    /** Reads {@code [count][fallback]{body}}, as it follows the name in \newcommand. */
    static Macro read(TokenQueue queue) {
        List<Token> count = queue.optionalArgument();
        int parameters = count == null || count.isEmpty() ? 0 : digit(count.get(0));
        return new Macro(parameters, queue.optionalArgument(), queue.argument());
    }

    static Macro of(List<Token> body) {
        return new Macro(0, null, body);
    }

    /** Takes the arguments, and returns the pieces of the expansion, unjoined so that it can be measured first. */
    List<List<Token>> apply(TokenQueue queue) {
        List<List<Token>> arguments = new ArrayList<>();
        if (fallback != null) {
            List<Token> given = queue.optionalArgument();
            arguments.add(given == null ? fallback : given);
        }
        while (arguments.size() < parameters) {
            arguments.add(queue.argument());
        }
        List<List<Token>> pieces = new ArrayList<>();
        int next = 0;
        while (next < body.size()) {
            Token token = body.get(next++);
            if (token.isCharacter("#") && next < body.size()) {
                int number = digit(body.get(next));
                if (number >= 1 && number <= arguments.size()) {
                    pieces.add(arguments.get(number - 1));
                    next++;
                    continue;
                }
                next += body.get(next).isCharacter("#") ? 1 : 0;
            }
            pieces.add(List.of(token));
        }
        return pieces;
    }

    private static int digit(Token token) {
        return token.is(Token.Kind.CHARACTER) ? "123456789".indexOf(token.text()) + 1 : 0;
    }
}
