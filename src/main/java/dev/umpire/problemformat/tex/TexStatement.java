package dev.umpire.problemformat.tex;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A TeX statement as Markdown.
 *
 * @param title the problem's name as plain text, which the Markdown leaves out; null if the statement gives none
 * @param unsupported the commands, environments and unpaired delimiters that could not be shown properly, each once, in
 *     the order of the text
 */
public record TexStatement(@Nullable String title, String markdown, List<String> unsupported) {
    private static final Pattern PLAIN_NAME =
            Pattern.compile("^%%[ \\t]*+plainproblemname:[ \\t]*+(\\S.*)", Pattern.MULTILINE);

    public TexStatement {
        unsupported = List.copyOf(unsupported);
    }

    /** {@code files} gives the text of a file that \input or \include names (as written), if the package has it. */
    public static TexStatement convert(String tex, Function<String, Optional<String>> files) {
        String source = Lexer.clean(tex);
        List<Node> tree = TreeBuilder.build(Expander.expand(Lexer.tokens(source), files));
        TexStatement statement = typeset(tree);
        Matcher plainName = PLAIN_NAME.matcher(source);
        return plainName.find()
                ? new TexStatement(plainName.group(1).strip(), statement.markdown, statement.unsupported)
                : statement;
    }

    /** As in LaTeX, a reference can point forward, so a text with labels takes a second run. */
    private static TexStatement typeset(List<Node> tree) {
        Labels labels = new Labels(Map.of());
        TexStatement first = new Typesetter(labels).statement(tree);
        return labels.defined().isEmpty() ? first : new Typesetter(new Labels(labels.defined())).statement(tree);
    }
}
