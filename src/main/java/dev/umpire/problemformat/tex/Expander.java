package dev.umpire.problemformat.tex;

import dev.umpire.problemformat.tex.Token.Kind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Replaces macros, included files and conditionals by what they stand for. Definitions are global. */
final class Expander {
    private static final int DEEPEST = 40;

    /** The characters that all expansions together may add. */
    private static final int BUDGET = 1 << 20;

    private static final int COST_OF_A_FILE = 1000;
    private static final Pattern PLAIN_PARAMETERS = Pattern.compile("(#[1-9]){0,9}");

    /** A statement that also compiles on its own defines these, to stand in for the contest's document class. */
    private static final Set<String> RESERVED = Set.of("\\problemname", "\\illustration");

    private final TokenQueue queue;
    private final Function<String, Optional<String>> files;
    private final Map<String, Macro> macros = new HashMap<>();
    private final List<Token> output = new ArrayList<>();
    private long budget = BUDGET;

    private Expander(List<Token> tokens, Function<String, Optional<String>> files) {
        this.queue = new TokenQueue(tokens);
        this.files = files;
    }

    static List<Token> expand(List<Token> tokens, Function<String, Optional<String>> files) {
        Expander expander = new Expander(tokens, files);
        while (expander.queue.hasNext()) {
            expander.step(expander.queue.next());
        }
        return expander.output;
    }

    private static String spelling(Token token) {
        return switch (token.kind()) {
            case COMMAND -> "\\" + token.text();
            case BEGIN -> "\\begin{" + token.text() + "}";
            case END -> "\\end{" + token.text() + "}";
            default -> "";
        };
    }

    private void step(Token token) {
        String name = spelling(token);
        Macro macro = macros.get(name);
        if (macro != null) {
            call(name, macro);
            return;
        }
        switch (name) {
            case "\\newcommand", "\\renewcommand", "\\DeclareRobustCommand" -> define(name(), Macro.read(queue));
            case "\\providecommand" -> {
                String provided = name();
                define(provided, macros.getOrDefault(provided, Macro.read(queue)));
            }
            case "\\def", "\\gdef", "\\edef" -> def();
            case "\\let" -> let();
            case "\\DeclareMathOperator" -> define(name(), Macro.of(braced("\\operatorname", queue.argument())));
            case "\\newenvironment", "\\renewenvironment" -> newEnvironment();
            case "\\input", "\\include" -> include(name, Lexer::tokens);
            case "\\verbatiminput", "\\VerbatimInput", "\\lstinputlisting" ->
                include(name, text -> List.of(new Token(Kind.VERBATIM_BLOCK, text)));
            // plasTeX is what Kattis makes web pages with, so its branch is the one meant for a browser.
            case "\\iftrue", "\\ifplastex", "\\fi" -> {}
            case "\\iffalse", "\\else" -> skipBranch(name);
            default -> output.add(token);
        }
    }

    private void call(String name, Macro macro) {
        int depth = queue.depth();
        if (depth >= DEEPEST || budget <= 0) {
            // Forgetting it keeps one runaway macro from using up the budget of the others.
            macros.remove(name);
            output.add(Token.unsupported(name));
            return;
        }
        List<Token> expansion = new ArrayList<>();
        budget -= macro.body().size();
        for (List<Token> piece : macro.apply(queue)) {
            for (Token token : piece) {
                budget -= token.text().length() + 1;
            }
            if (budget < 0) {
                output.add(Token.unsupported(name));
                return;
            }
            expansion.addAll(piece);
        }
        queue.push(expansion, depth + 1);
    }

    private String name() {
        queue.skip(token -> token.isCharacter("*"));
        return Node.literal(queue.argument());
    }

    private void define(String name, Macro macro) {
        if (name.startsWith("\\") && !RESERVED.contains(name)) {
            macros.put(name, macro);
        }
    }

    private void def() {
        String name = name();
        String parameters = Node.literal(queue.takeWhile(token -> !token.is(Kind.OPEN) && !token.is(Kind.PARAGRAPH)));
        List<Token> body = queue.argument();
        if (PLAIN_PARAMETERS.matcher(parameters).matches()) {
            define(name, new Macro(parameters.length() / 2, null, body));
        } else {
            output.add(Token.unsupported("\\def"));
        }
    }

    private void let() {
        String name = name();
        queue.skip(token -> token.isCharacter("="));
        List<Token> meaning = queue.argument();
        define(name, macros.getOrDefault(Node.literal(meaning), Macro.of(meaning)));
    }

    private void newEnvironment() {
        String name = name();
        define(spelling(new Token(Kind.BEGIN, name)), surrounded(Macro.read(queue)));
        List<Token> end = new ArrayList<>(queue.argument());
        end.add(Token.CLOSE);
        define(spelling(new Token(Kind.END, name)), Macro.of(end));
    }

    /** An environment is a group, so that a change of font ends with it. */
    private static Macro surrounded(Macro begin) {
        List<Token> body = new ArrayList<>(List.of(Token.OPEN));
        body.addAll(begin.body());
        return new Macro(begin.parameters(), begin.fallback(), body);
    }

    private static List<Token> braced(String command, List<Token> argument) {
        List<Token> tokens = new ArrayList<>(Lexer.tokens(command + "{"));
        tokens.addAll(argument);
        tokens.add(Token.CLOSE);
        return tokens;
    }

    private void include(String command, Function<String, List<Token>> reader) {
        int depth = queue.depth();
        queue.optionalArgument();
        String file = Node.literal(
                queue.nextIs(token -> token.is(Kind.OPEN))
                        ? queue.argument()
                        : queue.takeWhile(token -> token.is(Kind.CHARACTER)));
        budget -= COST_OF_A_FILE;
        Optional<String> text = depth < DEEPEST && budget > 0 ? files.apply(file) : Optional.empty();
        budget -= text.map(String::length).orElse(0);
        if (text.isPresent() && budget >= 0) {
            queue.push(reader.apply(Lexer.clean(text.get())), depth + 1);
        } else {
            output.add(Token.unsupported(command + "{" + file + "}"));
        }
    }

    private void skipBranch(String command) {
        for (int nested = 0; queue.hasNext(); ) {
            Token token = queue.next();
            if (nested == 0 && (token.isCommand("fi") || token.isCommand("else"))) {
                return;
            }
            nested += isConditional(token) ? 1 : token.isCommand("fi") ? -1 : 0;
        }
        output.add(Token.unsupported(command));
    }

    private static boolean isConditional(Token token) {
        return token.isWord()
                && token.text().startsWith("if")
                && !token.isCommand("iff")
                && !token.isCommand("ifthenelse");
    }
}
