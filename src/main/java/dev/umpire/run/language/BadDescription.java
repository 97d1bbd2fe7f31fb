package dev.umpire.run.language;

/** A file in {@code UMPIRE_LANGUAGES} does not describe a language. The message names the file and the mistake. */
public final class BadDescription extends RuntimeException {
    private static final long serialVersionUID = 1;

    BadDescription(String message) {
        super(message);
    }
}
