package dev.umpire.platform;

import org.jspecify.annotations.Nullable;

/** The server will not start. The message tells the operator why, and what to do. */
public final class CannotStart extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final boolean badSetting;

    private CannotStart(String message, @Nullable Throwable cause, boolean badSetting) {
        super(message, cause);
        this.badSetting = badSetting;
    }

    public CannotStart(String message) {
        this(message, null, false);
    }

    public CannotStart(String message, Throwable cause) {
        this(message, cause, false);
    }

    public static CannotStart badSetting(String message) {
        return new CannotStart(message, null, true);
    }

    public boolean isBadSetting() {
        return badSetting;
    }
}
