package dev.umpire.platform.backup;

/** A backup or a restore did not take place. The message tells the operator why, and what to do. */
public final class BackupFailure extends RuntimeException {
    private static final long serialVersionUID = 1;

    BackupFailure(String message) {
        super(message);
    }

    BackupFailure(String message, Throwable cause) {
        super(message, cause);
    }
}
