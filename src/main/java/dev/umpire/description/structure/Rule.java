package dev.umpire.description.structure;

import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One thing that must hold. It is tested each time that its {@code anchor}, the last of its variables, has been read. */
public sealed interface Rule {
    /** The written rule that it comes from. */
    Line line();

    Variable anchor();

    /** A comparison of two expressions. */
    record Comparison(Line line, Variable anchor, Expr left, Relation relation, Expr right) implements Rule {
        public List<Variable> variables() {
            return left.with(Operator.ADD, right).variables();
        }
    }

    /** The total of {@code term} over each round of {@code scope} stands in this relation to {@code bound}. */
    record Total(Line line, Variable anchor, Expr term, Relation relation, Expr bound, Scope scope) implements Rule {}

    /** The number is a prime. */
    record Prime(Line line, Variable anchor) implements Rule {
        public static final BigDecimal LARGEST = BigDecimal.TEN.pow(40);

        public static boolean holdsFor(BigDecimal number) {
            return number.signum() > 0
                    && number.compareTo(LARGEST) <= 0
                    && number.toBigInteger().isProbablePrime(50);
        }
    }

    /** Each value of the sequence is at least the one before it, or if {@code strictly}, greater. */
    record Sorted(Line line, Variable anchor, boolean strictly) implements Rule {}

    /** No two rounds of the sequence have the same values of all these variables. */
    record Distinct(Line line, Variable anchor, List<Variable> variables) implements Rule {}

    /** The word has only these letters, apart from its marks. */
    record Letters(Line line, Variable anchor, String letters) implements Rule {}

    /** The word is one of these. */
    record Choice(Line line, Variable anchor, List<String> words) implements Rule {}

    /** The letter occurs exactly once in all the words of {@code scope}, or in each word if that is null. */
    record Mark(
            Line line,
            Variable anchor,
            char letter,
            @Nullable Scope scope) implements Rule {}

    /** The pairs of a repeat are the edges of a graph, whose vertices are numbered from {@code first}. */
    record Graph(Line line, Variable from, Variable to, Expr vertices, int first, GraphKind kind) implements Rule {
        @Override
        public Variable anchor() {
            return from.slot() > to.slot() ? from : to;
        }
    }
}
