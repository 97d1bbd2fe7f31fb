package dev.umpire.description.syntax;

import dev.umpire.description.structure.Expr;
import dev.umpire.description.structure.InvalidDescription;
import dev.umpire.description.structure.Line;
import dev.umpire.description.structure.Relation;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Parses one rule. */
final class ClauseParser {
    private record Sign(String text, Relation relation) {}

    /** Longer signs come before those that they start with. */
    private static final List<Sign> SIGNS = List.of(
            new Sign("<=", Relation.AT_MOST),
            new Sign("\u2264", Relation.AT_MOST),
            new Sign("<", Relation.LESS),
            new Sign(">=", Relation.AT_LEAST),
            new Sign("\u2265", Relation.AT_LEAST),
            new Sign(">", Relation.GREATER),
            new Sign("==", Relation.EQUAL),
            new Sign("=", Relation.EQUAL),
            new Sign("!=", Relation.UNEQUAL),
            new Sign("\u2260", Relation.UNEQUAL));

    private static final Pattern SUBJECT =
            Pattern.compile("\\(? *[A-Za-z]\\w*(?: *, *[A-Za-z]\\w*)*+ *\\)? *\\b(?:is|are|has|have)\\b");

    private final Cursor cursor;

    private ClauseParser(Cursor cursor) {
        this.cursor = cursor;
    }

    /** Empty for a line that is blank or a comment. */
    static Optional<Clause> parse(Line line) throws InvalidDescription {
        Cursor cursor = new Cursor(line);
        if (cursor.isAtEnd()) {
            return Optional.empty();
        }
        if (cursor.sees("- ")) {
            throw cursor.mistake("Remove the dash if it marks an item of a list. If it is a minus, remove the space.");
        }
        boolean isStatement = cursor.match(SUBJECT).isPresent();
        cursor.moveTo(0);
        ClauseParser parser = new ClauseParser(cursor);
        Clause clause = isStatement ? parser.statement() : parser.chain();
        if (!cursor.isAtEnd()) {
            throw cursor.unexpected(isStatement ? adviceAfter(cursor) : "Put each rule on a line of its own.");
        }
        return Optional.of(clause);
    }

    private static String adviceAfter(Cursor cursor) {
        if (cursor.sees("[")) {
            return "A word has one set of letters. List them all in one, and leave the rest to a generator and a validator.";
        }
        return cursor.sees("from") || cursor.sees("of")
                ? "For a permutation from 0, write 0 <= a < n, and a is distinct."
                : "The rule ends before it. Join rules with 'and', or leave what no rule can say to a generator and a validator.";
    }

    private Clause chain() throws InvalidDescription {
        List<List<Expr>> sides = new ArrayList<>(List.of(side()));
        List<Relation> relations = new ArrayList<>();
        for (Optional<Relation> next = relation(); next.isPresent(); next = relation()) {
            relations.add(next.get());
            sides.add(side());
        }
        if (relations.isEmpty()) {
            throw cursor.unexpected(
                    "A rule is a comparison such as 1 <= n <= 100, or a statement such as a is distinct."
                            + " In a YAML list in brackets, put quotes around a rule that has a comma.");
        }
        Expr.Name forEach = null;
        if (cursor.acceptWord("for")) {
            if (!cursor.acceptWord("each")) {
                throw cursor.unexpected("Write 'for each' and a name, such as sum(a) <= 100 for each n.");
            }
            forEach = name();
        }
        return new Clause.Chain(cursor.line(), sides, relations, forEach);
    }

    private List<Expr> side() throws InvalidDescription {
        List<Expr> side = new ArrayList<>();
        do {
            int position = cursor.position();
            Expr expr = ExprParser.parse(cursor);
            if (!side.isEmpty() && (expr instanceof Expr.Constant || side.get(0) instanceof Expr.Constant)) {
                throw cursor.line()
                        .mistake(position, "A comma stands only between names. Put each rule on a line of its own.");
            }
            side.add(expr);
        } while (cursor.accept(","));
        return side;
    }

    private Optional<Relation> relation() throws InvalidDescription {
        if (cursor.sees("=<") || cursor.sees("=>") || cursor.sees("<>")) {
            throw cursor.unexpected("Write <=, >= or !=.");
        }
        for (Sign sign : SIGNS) {
            if (cursor.accept(sign.text())) {
                return Optional.of(sign.relation());
            }
        }
        return Optional.empty();
    }

    private Expr.Name name() throws InvalidDescription {
        int position = cursor.position();
        return new Expr.Name(cursor.name().orElseThrow(() -> cursor.unexpected("Write a name.")), position, false);
    }

    private Clause statement() throws InvalidDescription {
        boolean together = cursor.accept("(");
        List<Expr.Name> names = new ArrayList<>();
        do {
            names.add(name());
        } while (cursor.accept(","));
        if (together) {
            cursor.expect(")", "Close the bracket with ')'.");
        }
        if (!cursor.sees("is") && !cursor.sees("are") && !cursor.sees("ha")) {
            throw cursor.unexpected("Write 'is' or 'has' after the name.");
        }
        List<Clause.Trait> traits = new ArrayList<>();
        do {
            traits.add(TraitParser.parse(cursor));
        } while (cursor.acceptWord("and"));
        return new Clause.Statement(cursor.line(), names, together && names.size() > 1, traits);
    }
}
