package dev.umpire.problemformat.tex;

import java.util.List;

/** A piece of TeX. A command's arguments are not its children: they follow it, and a {@link Cursor} takes them. */
sealed interface Node permits Token, Node.Group, Node.Environment, Node.Formula {
    record Group(List<Node> children) implements Node {}

    record Environment(String name, List<Node> children) implements Node {}

    record Formula(List<Node> children, boolean display) implements Node {}

    default boolean is(Token.Kind kind) {
        return this instanceof Token token && token.kind() == kind;
    }

    default boolean is(Token.Kind kind, String text) {
        return this instanceof Token token
                && token.kind() == kind
                && token.text().equals(text);
    }

    default boolean isCharacter(String character) {
        return is(Token.Kind.CHARACTER, character);
    }

    default boolean isCommand(String name) {
        return is(Token.Kind.COMMAND, name);
    }

    /** An argument that is a name, an address or a list of options: as written, less braces and escapes. */
    static String literal(List<? extends Node> nodes) {
        StringBuilder text = new StringBuilder();
        for (Node node : nodes) {
            if (node instanceof Group group) {
                text.append(literal(group.children()));
            } else if (node instanceof Token token && !token.is(Token.Kind.UNSUPPORTED)) {
                text.append(token.isWord() ? "\\" : "").append(token.text());
            }
        }
        return text.toString().replace('\n', ' ').strip();
    }
}
