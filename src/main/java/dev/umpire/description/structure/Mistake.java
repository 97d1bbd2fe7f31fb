package dev.umpire.description.structure;

/** A mistake in a description, at a line and a column of the file or field {@code origin}. */
public record Mistake(String origin, int line, int column, String message) {
    @Override
    public String toString() {
        return "Line " + line + ", column " + column + ": " + message;
    }
}
