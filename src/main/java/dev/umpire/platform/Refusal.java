package dev.umpire.platform;

import com.fasterxml.jackson.annotation.JsonValue;
import java.time.Duration;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * A request that will not be carried out.
 *
 * <p>It has a code for programs, a sentence that names the cause and what to do, and perhaps the field at fault. Advice
 * that only a user of the API can follow, such as a route or an option of curl, is kept apart, so pages can leave it out.
 */
public final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1;
    private static final int LONGEST_QUOTE = 80;

    private final int status;
    private final String text;
    private final @Nullable Duration retryAfter;
    private String code;
    private String[] fields = {};
    private @Nullable String advice;
    private @Nullable String pageSentence;

    public Refusal(int status, String sentence, @Nullable Duration retryAfter) {
        super(null, null, false, false);
        this.status = status;
        this.text = sentence;
        this.retryAfter = retryAfter;
        this.code = switch (status) {
            case 401 -> "not_signed_in";
            case 403 -> "forbidden";
            case 404 -> "not_found";
            case 409 -> "wrong_state";
            case 413 -> "too_large";
            case 422 -> "invalid";
            case 429 -> "rate_limited";
            case 503 -> "unavailable";
            default -> status < 500 ? "malformed" : "server_error";
        };
    }

    /**
     * Refuses the value of a field. The sentence begins with the field's name, which a page replaces by its label.
     *
     * @param predicate the rest of the sentence, such as {@code "must be after %s."}
     * @param otherFields the fields whose names fill each {@code %s}. Without any, the predicate is taken literally.
     */
    public static Refusal ofField(int status, String field, String predicate, String... otherFields) {
        Refusal refusal = new Refusal(status, predicate, null);
        refusal.fields = ArrayUtils.addFirst(otherFields, field);
        return refusal;
    }

    /** Refuses the value of a field with 422. See {@link #ofField}. */
    public static Refusal invalidField(String field, String predicate, String... otherFields) {
        return ofField(422, field, predicate, otherFields);
    }

    public static Refusal malformed(String sentence) {
        return new Refusal(400, sentence, null);
    }

    public static Refusal notSignedIn(String sentence) {
        return new Refusal(401, sentence, null);
    }

    public static Refusal forbidden(String sentence) {
        return new Refusal(403, sentence, null);
    }

    /** Use it also for something that exists but that the caller may not read. */
    public static Refusal notFound(String sentence) {
        return new Refusal(404, sentence, null);
    }

    public static Refusal wrongState(String sentence) {
        return new Refusal(409, sentence, null);
    }

    public static Refusal tooLarge(String what, long limit) {
        return tooLarge(what + " is larger than the limit of " + size(limit) + ". Nothing was stored.");
    }

    public static Refusal tooLarge(String sentence) {
        return new Refusal(413, sentence, null);
    }

    public static Refusal invalid(String sentence) {
        return new Refusal(422, sentence, null);
    }

    public static Refusal unavailable(String sentence, Duration retryAfter) {
        return new Refusal(503, sentence, retryAfter);
    }

    public static Refusal overloaded() {
        return unavailable(
                "The server is overloaded, or cannot use its database or its disk just now. Send the same request again.",
                Duration.ofSeconds(3));
    }

    /** Quotes what a caller sent, cut short if it is long. */
    public static String quote(String text) {
        return "'" + (text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text) + "'";
    }

    /** Words a size limit, which must be a whole number of KiB. */
    public static String size(long bytes) {
        return (bytes % (1 << 20) == 0 ? (bytes >> 20) + " MiB" : (bytes >> 10) + " KiB") + " (" + bytes + " bytes)";
    }

    /** Replaces the code that follows from the status by a more exact one. */
    public Refusal withCode(String exact) {
        code = exact;
        return this;
    }

    /** Adds sentences that only users of the API are shown. */
    public Refusal withAdvice(String forApi) {
        advice = forApi;
        return this;
    }

    /** Gives pages a sentence of their own, where they call things by other words than the API does. */
    public Refusal onPages(String sentence) {
        pageSentence = sentence;
        return this;
    }

    public int status() {
        return status;
    }

    public String code() {
        return code;
    }

    /** The field at fault. Empty if there is none, or if the sentence describes a value, as in "A part's name". */
    public Optional<String> field() {
        return Stream.of(fields).findFirst().filter(name -> !name.contains(" "));
    }

    /** What the API says: the sentence with the fields' own names, followed by the advice. */
    @JsonValue
    public String detail() {
        return sentence(UnaryOperator.identity()) + (advice == null ? "" : " " + advice);
    }

    /** What a page says: the sentence with a label in place of each field's name, and no advice. */
    public String forPage(UnaryOperator<String> labels) {
        if (pageSentence != null) {
            return pageSentence;
        }
        return fields.length == 0 ? text : StringUtils.capitalize(sentence(labels));
    }

    private String sentence(UnaryOperator<String> names) {
        if (fields.length == 0) {
            return text;
        }
        Object[] others = Stream.of(fields).skip(1).map(names).toArray();
        return names.apply(fields[0]) + " " + (others.length == 0 ? text : text.formatted(others));
    }

    @Override
    public String getMessage() {
        return detail();
    }

    public Optional<Duration> retryAfter() {
        return Optional.ofNullable(retryAfter);
    }
}
