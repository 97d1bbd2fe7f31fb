package dev.umpire.cli;

import dev.umpire.platform.Slugs;
import picocli.CommandLine.ExitCode;

/** Ends a command with one message that names the cause and what to do. */
public final class Failure extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final int exitCode;

    private Failure(int exitCode, String message) {
        super(message, null, false, false);
        this.exitCode = exitCode;
    }

    /** The command could not be carried out as it was given. */
    public static Failure usage(String message) {
        return new Failure(ExitCode.USAGE, message);
    }

    /** The package or the request was wrong. */
    public static Failure refused(String message) {
        return new Failure(ExitCode.SOFTWARE, message);
    }

    /** Returns the slug, or fails with the rule for slugs and then the {@code advice}. */
    public static String requireSlug(String slug, String... advice) {
        if (!Slugs.isValid(slug)) {
            throw usage("'" + slug + "' cannot be a slug. " + Slugs.RULE + String.join("", advice));
        }
        return slug;
    }

    int exitCode() {
        return exitCode;
    }
}
