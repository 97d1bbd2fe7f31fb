package dev.umpire.convert;

/** A package cannot be converted. The message names the cause and what to do. */
public final class CannotConvert extends Exception {
    private static final long serialVersionUID = 1;

    public CannotConvert(String message) {
        super(message);
    }
}
