package dev.umpire.description.syntax;

import dev.umpire.description.structure.Bounds;
import dev.umpire.description.structure.InvalidDescription;
import dev.umpire.description.structure.Line;
import dev.umpire.description.structure.Mistake;
import dev.umpire.description.structure.Structure;
import java.util.ArrayList;
import java.util.List;

/** A description that has been read: its rules as they were written, and what they and the layout come to. */
public record Parsed(List<Clause> clauses, Structure structure) {
    @FunctionalInterface
    private interface Step<T> {
        void takeFor(T item) throws InvalidDescription;
    }

    /** {@code layout} has at least one line, which may be blank. */
    public static Parsed of(List<Line> layout, List<Line> rules) throws InvalidDescription {
        List<Line> lines = written(layout, "The input may have at most " + Bounds.MOST_LINES + " lines. Use a repeat.");
        if (lines.isEmpty()) {
            throw layout.get(0)
                    .mistake("The input has no lines. Name its values, such as n on one line and a[n] on the next.");
        }
        List<Clause> clauses = new ArrayList<>();
        ValueTypes types = new ValueTypes();
        List<Mistake> mistakes = mistakesIn(
                written(
                        rules,
                        "There may be at most " + Bounds.MOST_LINES + " rules. Join some, as in 1 <= u, v <= n."),
                line -> ClauseParser.parse(line).ifPresent(clauses::add));
        mistakes.addAll(mistakesIn(clauses, types::learnFrom));
        Binder binder;
        try {
            binder = new Binder(LayoutParser.parse(lines, types));
        } catch (InvalidDescription e) {
            mistakes.addAll(0, e.mistakes());
            throw new InvalidDescription(mistakes);
        }
        // A rule that could not be parsed may have made a name a word, so binding the others would mislead.
        if (mistakes.isEmpty()) {
            mistakes.addAll(mistakesIn(clauses, clause -> bind(clause, binder)));
        }
        if (!mistakes.isEmpty()) {
            throw new InvalidDescription(mistakes);
        }
        return new Parsed(List.copyOf(clauses), Tests.find(binder.structure()));
    }

    private static void bind(Clause clause, Binder binder) throws InvalidDescription {
        if (clause instanceof Clause.Chain chain) {
            new ChainBinder(binder, chain).bind();
        } else {
            new StatementBinder(binder, (Clause.Statement) clause).bind();
        }
    }

    /** Leaves out blank lines and comments. */
    private static List<Line> written(List<Line> lines, String tooMany) throws InvalidDescription {
        List<Line> written = lines.stream()
                .filter(line -> !line.text().isBlank() && !line.text().strip().startsWith("#"))
                .toList();
        if (written.size() > Bounds.MOST_LINES) {
            throw written.get(Bounds.MOST_LINES).mistake(tooMany);
        }
        return written;
    }

    private static <T> List<Mistake> mistakesIn(List<T> items, Step<T> step) {
        List<Mistake> mistakes = new ArrayList<>();
        for (T item : items) {
            try {
                step.takeFor(item);
            } catch (InvalidDescription e) {
                mistakes.addAll(e.mistakes());
            }
        }
        return mistakes;
    }
}
