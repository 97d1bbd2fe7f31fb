package dev.umpire.description.validate;

/** Ends the validation of an invalid input. Its message is for the author. */
final class Violation extends Exception {
    private static final long serialVersionUID = 1;

    Violation(long line, String message) {
        super("Line " + line + ": " + message, null, false, false);
    }
}
