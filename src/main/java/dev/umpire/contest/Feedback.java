package dev.umpire.contest;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.umpire.judge.Verdict;
import dev.umpire.scoring.Round;
import java.time.Instant;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** How much a contest tells a student about a wrong output. Staff always see everything. */
public enum Feedback {
    /** Not even the verdict, until staff release the results. Then the verdict alone. */
    NONE,
    /** No message and no hint. */
    VERDICT,
    /** The message, which says where the output goes wrong. */
    LINE,
    /** Also hints and counterexamples. */
    HINTS;

    /** Returns the message if the student may see it. A judge error's is always shown, since it reveals nothing. */
    public @Nullable String message(@Nullable Verdict verdict, @Nullable String message) {
        return givesMessages() || verdict == Verdict.JE ? message : null;
    }

    public boolean givesMessages() {
        return this == LINE || this == HINTS;
    }

    /** The time after which submissions' results are withheld, given the last release. Null when none are. */
    @Nullable
    Instant withheldAfter(@Nullable Instant releasedAt) {
        return this == NONE ? requireNonNullElse(releasedAt, Round.NOTHING_RELEASED) : null;
    }

    /** A release shows the results of the work that was sent by then, so a later sitting's stay withheld. */
    public boolean withholds(@Nullable Instant releasedAt, Instant submittedAt) {
        Instant after = withheldAfter(releasedAt);
        return after != null && submittedAt.isAfter(after);
    }

    public boolean givesHints() {
        return this == HINTS;
    }

    @JsonValue
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
