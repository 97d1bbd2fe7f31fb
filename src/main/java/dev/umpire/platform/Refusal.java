package dev.umpire.platform;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A request that will not be carried out. The message names the cause and what to do, and goes to the caller. */
public final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1;
    private static final int LONGEST_QUOTE = 80;

    private final int status;
    private final @Nullable Duration retryAfter;

    public Refusal(int status, String detail, @Nullable Duration retryAfter) {
        super(detail, null, false, false);
        this.status = status;
        this.retryAfter = retryAfter;
    }

    public static Refusal malformed(String detail) {
        return new Refusal(400, detail, null);
    }

    public static Refusal notSignedIn(String detail) {
        return new Refusal(401, detail, null);
    }

    public static Refusal forbidden(String detail) {
        return new Refusal(403, detail, null);
    }

    /** Also for what exists but is not the caller's to read. */
    public static Refusal notFound(String detail) {
        return new Refusal(404, detail, null);
    }

    public static Refusal wrongState(String detail) {
        return new Refusal(409, detail, null);
    }

    public static Refusal tooLarge(String what, long limit) {
        return tooLarge(what + " is larger than the limit of " + size(limit) + ". Nothing was stored.");
    }

    public static Refusal tooLarge(String detail) {
        return new Refusal(413, detail, null);
    }

    public static Refusal invalid(String detail) {
        return new Refusal(422, detail, null);
    }

    public static Refusal unavailable(String detail, Duration retryAfter) {
        return new Refusal(503, detail, retryAfter);
    }

    public static Refusal overloaded() {
        return unavailable(
                "The server is overloaded, or cannot use its database or its disk just now. Send the same request again.",
                Duration.ofSeconds(3));
    }

    /** A caller's own words, cut short, for use in a detail. */
    public static String quote(String text) {
        return "'" + (text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text) + "'";
    }

    /** A whole number of KiB, for use in a detail. */
    public static String size(long bytes) {
        return (bytes % (1 << 20) == 0 ? (bytes >> 20) + " MiB" : (bytes >> 10) + " KiB") + " (" + bytes + " bytes)";
    }

    public int status() {
        return status;
    }

    public String detail() {
        return requireNonNull(getMessage());
    }

    public Optional<Duration> retryAfter() {
        return Optional.ofNullable(retryAfter);
    }
}
