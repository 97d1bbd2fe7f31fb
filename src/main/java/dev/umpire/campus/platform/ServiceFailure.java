package dev.umpire.campus.platform;

import java.time.Duration;

/** A call to an LMS has failed. The message is a sentence for the course's staff. */
public final class ServiceFailure extends Exception {
    /** What the failure means for the next try. */
    public enum Kind {
        /** The LMS asks us to send nothing for a while. */
        BUSY,
        /** The same call may work in a moment. */
        PASSING,
        /** The same call will fail until somebody changes something. */
        REFUSED
    }

    private static final long serialVersionUID = 1;

    private final Kind kind;
    private final Duration retryAfter;

    ServiceFailure(Kind kind, String sentence, Duration retryAfter) {
        super(sentence, null, false, false);
        this.kind = kind;
        this.retryAfter = retryAfter;
    }

    public ServiceFailure(Kind kind, String sentence) {
        this(kind, sentence, Duration.ZERO);
    }

    public Kind kind() {
        return kind;
    }

    /** How long a busy LMS wants us to wait. */
    public Duration retryAfter() {
        return retryAfter;
    }

    public String sentence() {
        return String.valueOf(getMessage());
    }
}
