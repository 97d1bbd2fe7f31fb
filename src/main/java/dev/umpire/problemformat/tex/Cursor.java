package dev.umpire.problemformat.tex;

import dev.umpire.problemformat.tex.Token.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Walks sibling nodes, and takes the arguments of commands among them. */
final class Cursor {
    private final List<? extends Node> nodes;
    private int position;

    /** Set once no closing bracket is left, so that many unclosed brackets do not each search to the end. */
    private boolean outOfBrackets;

    Cursor(List<? extends Node> nodes) {
        this.nodes = nodes;
    }

    boolean hasNext() {
        return position < nodes.size();
    }

    boolean nextIs(Predicate<Node> test) {
        return hasNext() && test.test(nodes.get(position));
    }

    Node next() {
        return nodes.get(position++);
    }

    boolean skip(Predicate<Node> test) {
        boolean found = nextIs(test);
        position += found ? 1 : 0;
        return found;
    }

    boolean skip(String character) {
        return skip(node -> node.isCharacter(character));
    }

    /** Takes the nodes before the first that passes the test. */
    List<Node> until(Predicate<Node> end) {
        List<Node> taken = new ArrayList<>();
        while (nextIs(end.negate())) {
            taken.add(next());
        }
        return taken;
    }

    List<Node> rest() {
        return until(node -> false);
    }

    /** What the next braces hold, or else one node. */
    List<Node> argument() {
        skipSpaces();
        if (!nextIs(node -> !node.is(Kind.UNSUPPORTED) && !node.is(Kind.PARAGRAPH))) {
            return List.of();
        }
        Node node = next();
        return node instanceof Node.Group group ? group.children() : List.of(node);
    }

    String literalArgument() {
        return Node.literal(argument());
    }

    /** What the next brackets hold; empty if there are none. */
    List<Node> optionalArgument() {
        int start = position;
        skipSpaces();
        if (!outOfBrackets && skip("[")) {
            List<Node> argument = until(node -> node.isCharacter("]"));
            if (skip("]")) {
                return argument;
            }
            outOfBrackets = true;
        }
        position = start;
        return List.of();
    }

    /** Drops a star, then {@code count} arguments and the optional ones before them. */
    void skipArguments(int count) {
        skip("*");
        for (int i = 0; i < count; i++) {
            skipOptions();
            argument();
        }
    }

    void skipOptions() {
        int before;
        do {
            before = position;
            optionalArgument();
        } while (position > before);
    }

    /** Drops the star and the length that may follow {@code \\}. After a space, a bracket is text. */
    void skipLineBreakOptions() {
        skip("*");
        if (nextIs(node -> node.isCharacter("["))) {
            optionalArgument();
        }
    }

    void skipSpaces() {
        while (nextIs(node -> node.is(Kind.SPACE))) {
            position++;
        }
    }
}
