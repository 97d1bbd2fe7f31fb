package dev.umpire.description.structure;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A stretch of the input whose values are read anew each time: the whole input, a repeat, a form or an array. */
public final class Scope {
    /** The kinds of scope. */
    public enum Kind {
        INPUT,
        REPEAT,
        FORM,
        ARRAY
    }

    private final Kind kind;
    private final @Nullable Scope parent;
    private final Expr count;
    private final Line line;
    private final List<Item> items = new ArrayList<>();
    private @Nullable Variable counter;
    private boolean isCalledTests;

    public Scope(Kind kind, @Nullable Scope parent, Expr count, Line line) {
        this.kind = kind;
        this.parent = parent;
        this.count = count;
        this.line = line;
    }

    public Kind kind() {
        return kind;
    }

    public @Nullable Scope parent() {
        return parent;
    }

    /** The number of rounds or of values, which is 1 for the whole input and for a form. */
    public Expr count() {
        return count;
    }

    /** The line of the layout that opens it. */
    public Line line() {
        return line;
    }

    /** What each round holds. An array has no items, only its variable. */
    public List<Item> items() {
        return Collections.unmodifiableList(items);
    }

    /** The variable that numbers the rounds from 1, if the layout names one. */
    public @Nullable Variable counter() {
        return counter;
    }

    /** For the parser, while it reads the scope. */
    public void add(Item item) {
        items.add(item);
    }

    /** For the parser, while it reads the scope. */
    public void countWith(Variable variable) {
        counter = variable;
    }

    /** For the parser, when the layout says {@code repeat n tests:}. */
    public void callTests() {
        isCalledTests = true;
    }

    public boolean isCalledTests() {
        return isCalledTests;
    }

    public boolean repeats() {
        return kind == Kind.REPEAT || kind == Kind.ARRAY;
    }

    /** The variable that stands for the count of a repeat whose count the input does not give. */
    public Optional<Variable> unwrittenCount() {
        return count instanceof Expr.Read read && read.variable().role() == Variable.Role.UNWRITTEN_COUNT
                ? Optional.of(read.variable())
                : Optional.empty();
    }

    /** The scopes from the whole input down to this one. */
    public List<Scope> path() {
        List<Scope> path = parent == null ? new ArrayList<>() : parent.path();
        path.add(this);
        return path;
    }

    /** The repeats and arrays on the way down to this scope, after {@code outer}. */
    public List<Scope> repeatsBelow(Scope outer) {
        List<Scope> path = path();
        return path.subList(path.indexOf(outer) + 1, path.size()).stream()
                .filter(Scope::repeats)
                .toList();
    }

    public boolean isWithin(Scope outer) {
        return path().contains(outer);
    }

    /** Whether both are arrays of one block with the same length, whose values can be compared place by place. */
    public boolean runsBeside(Scope other) {
        return kind == Kind.ARRAY
                && other.kind == Kind.ARRAY
                && !equals(other)
                && Objects.equals(parent, other.parent)
                && count.equals(other.count);
    }
}
