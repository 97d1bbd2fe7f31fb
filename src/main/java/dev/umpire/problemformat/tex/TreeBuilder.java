package dev.umpire.problemformat.tex;

import dev.umpire.problemformat.tex.Token.Kind;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Function;

/** Pairs what opens with what closes. A delimiter without a partner is reported, and the text around it kept. */
final class TreeBuilder {
    private static final int DEEPEST = 40;
    private static final List<String> FORMULAS = List.of("$", "$$", "\\(", "\\[");

    private record Frame(String opening, Function<List<Node>, Node> node, List<Node> children) {}

    private final Deque<Frame> open = new ArrayDeque<>();
    private final List<Node> root = new ArrayList<>();

    /** How many groups and environments are open beyond the greatest depth. */
    private int flattened;

    private TreeBuilder() {}

    static List<Node> build(List<Token> tokens) {
        TreeBuilder builder = new TreeBuilder();
        for (Cursor rest = new Cursor(tokens); rest.hasNext(); ) {
            builder.step((Token) rest.next(), rest);
        }
        while (!builder.open.isEmpty()) {
            builder.abandon();
        }
        return builder.root;
    }

    private void step(Token token, Cursor rest) {
        String text = token.text();
        switch (token.kind()) {
            case OPEN -> open("{", Node.Group::new);
            case CLOSE -> close("{", "}");
            case BEGIN -> open("\\begin{" + text + "}", children -> new Node.Environment(text, children));
            case END -> close("\\begin{" + text + "}", "\\end{" + text + "}");
            case DOLLAR -> dollar(!isInnermost("$") && rest.skip(next -> next.is(Kind.DOLLAR)) ? "$$" : "$");
            case PARAGRAPH -> {
                // No formula spans paragraphs, so a stray dollar sign spoils only one.
                while (open.stream().anyMatch(frame -> FORMULAS.contains(frame.opening()))) {
                    abandon();
                }
                add(token);
            }
            case COMMAND -> command(token);
            default -> add(token);
        }
    }

    private void command(Token token) {
        switch (token.text()) {
            case "(" -> open("\\(", children -> new Node.Formula(children, false));
            case "[" -> open("\\[", children -> new Node.Formula(children, true));
            case ")" -> close("\\(", "\\)");
            case "]" -> close("\\[", "\\]");
            case "begingroup", "bgroup" -> open("{", Node.Group::new);
            case "endgroup", "egroup" -> close("{", "\\" + token.text());
            default -> add(token);
        }
    }

    private void dollar(String dollars) {
        if (isInnermost(dollars)) {
            close(dollars, dollars);
        } else if (open.size() < DEEPEST) {
            open(dollars, children -> new Node.Formula(children, dollars.length() == 2));
        } else {
            add(Token.unsupported(dollars));
        }
    }

    private void open(String opening, Function<List<Node>, Node> node) {
        if (open.size() < DEEPEST) {
            open.push(new Frame(opening, node, new ArrayList<>()));
        } else if (flattened++ == 0) {
            add(Token.unsupported("nesting deeper than " + DEEPEST));
        }
    }

    private void close(String opening, String closing) {
        if (flattened > 0) {
            flattened--;
        } else if (open.stream().anyMatch(frame -> frame.opening().equals(opening))) {
            while (!isInnermost(opening)) {
                abandon();
            }
            Frame frame = open.pop();
            add(frame.node().apply(frame.children()));
        } else {
            add(Token.unsupported(closing));
        }
    }

    private void abandon() {
        Frame frame = open.pop();
        flattened = 0;
        add(Token.unsupported(frame.opening()));
        if (frame.opening().startsWith("$")) {
            frame.opening().chars().forEach(dollar -> add(Token.character(dollar)));
        }
        children().addAll(frame.children());
    }

    private boolean isInnermost(String opening) {
        return !open.isEmpty() && open.element().opening().equals(opening);
    }

    private void add(Node node) {
        children().add(node);
    }

    private List<Node> children() {
        return open.isEmpty() ? root : open.element().children();
    }
}
