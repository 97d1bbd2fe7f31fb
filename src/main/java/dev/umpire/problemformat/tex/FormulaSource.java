package dev.umpire.problemformat.tex;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;

/** Writes a formula back as TeX for KaTeX: on one line, and with no bare dollar sign to end it early. */
final class FormulaSource {
    private static final Map<String, String> RENAMED = Map.of(
            "mbox", "text",
            "textsc", "text",
            "textsl", "textit",
            "mathbbm", "mathbb",
            "mathds", "mathbb",
            "hfill", "quad",
            "textquotesingle", "char39");

    /** Environments map to their starred forms, since only the lines with a label get a number. */
    private static final Map<String, String> ENVIRONMENTS = Map.of(
            "align", "align*",
            "alignat", "alignat*",
            "flalign", "align*",
            "eqnarray", "align*",
            "gather", "gather*",
            "multline", "gather*",
            "tabular", "array");

    private final Typesetter typesetter;
    private final boolean display;
    private final StringBuilder tex = new StringBuilder();
    private boolean afterWord;

    FormulaSource(Typesetter typesetter, boolean display) {
        this.typesetter = typesetter;
        this.display = display;
    }

    String of(List<Node> nodes) {
        write(nodes);
        String stripped = tex.toString().strip();
        int backslashes =
                stripped.length() - StringUtils.stripEnd(stripped, "\\").length();
        // A closing control space has just lost its space, and would escape the dollar sign.
        return backslashes % 2 == 1 ? stripped + " {}" : stripped;
    }

    private void write(List<Node> nodes) {
        for (Cursor rest = new Cursor(nodes); rest.hasNext(); ) {
            Node node = rest.next();
            if (node instanceof Node.Group group) {
                enclose("{", group.children(), "}");
            } else if (node instanceof Node.Formula formula) {
                enclose("\\(", formula.children(), "\\)");
            } else if (node instanceof Node.Environment environment) {
                environment(environment);
            } else if (node instanceof Token token) {
                token(token, rest);
            }
        }
    }

    private void environment(Node.Environment environment) {
        String unstarred = environment.name().replace("*", "");
        String name = ENVIRONMENTS.getOrDefault(unstarred, environment.name());
        List<Node> children = environment.children();
        if (unstarred.equals("eqnarray")) {
            children = withoutSecondTabs(children);
        }
        enclose("\\begin{" + name + "}", children, "\\end{" + name + "}");
    }

    /** eqnarray has a tab on both sides of the relation, where align has one. */
    private static List<Node> withoutSecondTabs(List<Node> nodes) {
        List<Node> kept = new ArrayList<>();
        int tabs = 0;
        for (Node node : nodes) {
            tabs = node.isCommand("\\") ? 0 : node.isCharacter("&") ? tabs + 1 : tabs;
            if (tabs != 2 || !node.isCharacter("&")) {
                kept.add(node);
            }
        }
        return kept;
    }

    private void token(Token token, Cursor rest) {
        String text = token.text();
        switch (token.kind()) {
            case COMMAND -> command(text, rest);
            case UNSUPPORTED -> typesetter.report(text);
            case VERBATIM, VERBATIM_BLOCK -> verbatim(text);
            default -> append("$%#".contains(text) ? "\\" + text : text);
        }
    }

    private void command(String name, Cursor rest) {
        switch (name) {
            case "ensuremath", "xspace", "protect", "/", "-", "@" -> {}
            case "label" -> {
                String label = rest.literalArgument();
                if (display) {
                    append("\\tag{" + typesetter.labels().step("equation") + "}");
                    typesetter.labels().define(label);
                }
            }
            case "ref", "eqref" -> append("\\text{" + typesetter.reference(name, rest.literalArgument()) + "}");
            case "num", "numprint" -> enclose("{", rest.argument(), "}");
            case "vspace" -> rest.skipArguments(1);
            default -> {
                append("\\" + RENAMED.getOrDefault(name, name));
                afterWord = Token.isLetter(name.charAt(0));
            }
        }
    }

    private void verbatim(String text) {
        append("\\texttt{");
        text.codePoints()
                .forEach(code -> append(
                        "\\{}$&#^_%~`'-".indexOf(code) >= 0
                                ? "{\\char" + code + "}"
                                : Character.isWhitespace(code) ? "~" : Character.toString(code)));
        append("}");
    }

    private void enclose(String opening, List<Node> nodes, String closing) {
        append(opening);
        write(nodes);
        append(closing);
    }

    private void append(String text) {
        if (afterWord && Character.isLetterOrDigit(text.codePointAt(0))) {
            tex.append(' ');
        }
        afterWord = false;
        tex.append(text);
    }
}
