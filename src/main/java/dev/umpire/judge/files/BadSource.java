package dev.umpire.judge.files;

import static java.util.Objects.requireNonNull;

/** Files that cannot be taken as a program. The message names the cause, and is for their sender. */
public final class BadSource extends Exception {
    private static final long serialVersionUID = 1;

    private final boolean needsLanguage;

    BadSource(String message) {
        this(message, false);
    }

    BadSource(String message, boolean needsLanguage) {
        super(message.replaceAll("[\\p{Cc}\\p{Cf}\\p{Cs}]", "?"));
        this.needsLanguage = needsLanguage;
    }

    /** Whether naming the language would mend it. */
    public boolean needsLanguage() {
        return needsLanguage;
    }

    @Override
    public String getMessage() {
        return requireNonNull(super.getMessage());
    }
}
