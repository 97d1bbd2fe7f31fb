package dev.umpire.description.structure;

import java.util.Optional;

/**
 * One place where the layout reads a name.
 *
 * @param slot its number in reading order, from 0
 * @param scope the innermost one; for an array, the array itself
 * @param decimals the digits after the point, which are 0 for an integer or a word
 * @param position where {@code line} names it
 */
public record Variable(int slot, String name, Role role, Scope scope, int decimals, Line line, int position)
        implements Item.Cell {
    /** What a variable stands for. */
    public enum Role {
        NUMBER,
        WORD,
        /** The number of the round, which the input does not hold. */
        COUNTER,
        /** The count of a repeat such as {@code repeat 1..100}. */
        UNWRITTEN_COUNT
    }

    public boolean isWord() {
        return role == Role.WORD;
    }

    public boolean isArray() {
        return scope.kind() == Scope.Kind.ARRAY && role != Role.COUNTER;
    }

    /** The innermost array or repeat that holds it, over which it can be distinct or sorted. */
    public Optional<Scope> sequence() {
        return scope.path().stream().filter(Scope::repeats).reduce((outer, inner) -> inner);
    }

    /** Whether it has a value when {@code later} is read. */
    public boolean isKnownAt(Variable later) {
        return slot <= later.slot
                && (later.scope.isWithin(scope) || (role != Role.COUNTER && scope.runsBeside(later.scope)));
    }

    public InvalidDescription mistake(String message) {
        return line.mistake(position, message);
    }
}
