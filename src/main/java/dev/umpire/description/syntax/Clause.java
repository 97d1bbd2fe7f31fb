package dev.umpire.description.syntax;

import dev.umpire.description.structure.Expr;
import dev.umpire.description.structure.GraphKind;
import dev.umpire.description.structure.Line;
import dev.umpire.description.structure.Relation;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One rule as it was written, with names that are not yet bound to the layout. */
public sealed interface Clause {
    Line line();

    /**
     * Comparisons in a row, such as {@code 1 <= u, v <= n}.
     *
     * @param sides one more than the relations, each with one expression or several
     * @param forEach the name with which a sum starts again, or null
     */
    record Chain(Line line, List<List<Expr>> sides, List<Relation> relations, Expr.@Nullable Name forEach)
            implements Clause {}

    /** What is said of each of some names or, if {@code together}, of them as a pair. */
    record Statement(Line line, List<Expr.Name> names, boolean together, List<Trait> traits) implements Clause {}

    /** One thing that a statement says. */
    sealed interface Trait {}

    /** The traits that are a single word. */
    enum Simple implements Trait {
        DISTINCT,
        SORTED,
        INCREASING,
        PERMUTATION,
        EVEN,
        ODD,
        PRIME
    }

    /** A graph, as in {@link Rule.Graph}. */
    record Graph(GraphKind kind, Expr vertices, int first) implements Trait {}

    /** A word, with each of its letters once and in order. */
    record Word(String letters, Expr shortest, Expr longest) implements Trait {}

    /** One of these words. */
    record Choice(List<String> words) implements Trait {}

    /** A letter that occurs once. */
    record Mark(char letter) implements Trait {}

    /** A real number. */
    record Decimals(int count) implements Trait {}
}
