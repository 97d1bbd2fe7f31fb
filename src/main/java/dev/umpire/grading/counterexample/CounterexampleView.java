package dev.umpire.grading.counterexample;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.umpire.counterexample.Counterexample;
import dev.umpire.counterexample.GrowthPlot;
import dev.umpire.judge.Verdict;
import java.util.Locale;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/**
 * How the search for a submission's counterexample stands. The input and all about it are null unless one was found.
 *
 * @param reason null unless the status is {@code none} or {@code withheld}
 * @param varies whether the program did something else when it was run on the input again
 * @param hint the submission's, which may come with any status, as may {@code growth}
 * @param canGiveUp whether it is withheld only because the caller's own attempt is open
 */
public record CounterexampleView(
        Status status,
        @Nullable String input,
        @Nullable String expected,
        @Nullable String output,
        @Nullable Verdict verdict,
        @Nullable String errors,
        @Nullable String reason,
        @Nullable String message,
        boolean varies,
        @Nullable String hint,
        @Nullable GrowthPlot growth,
        boolean canGiveUp) {
    /** How a search stands. */
    @Schema(name = "SearchStatus")
    public enum Status {
        SEARCHING,
        FOUND,
        NONE,
        WITHHELD;

        @JsonValue
        public String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    static final CounterexampleView SEARCHING = without(Status.SEARCHING, null, false);

    public static CounterexampleView of(Counterexample found) {
        return new CounterexampleView(
                Status.FOUND,
                found.input(),
                found.expected(),
                found.output(),
                found.verdict(),
                found.errors(),
                null,
                found.message(),
                found.varies(),
                null,
                null,
                false);
    }

    static CounterexampleView none(@Nullable String reason) {
        return without(Status.NONE, reason, false);
    }

    static CounterexampleView withheld(@Nullable String reason) {
        return without(Status.WITHHELD, reason, false);
    }

    static CounterexampleView without(Status status, @Nullable String reason, boolean canGiveUp) {
        return new CounterexampleView(status, null, null, null, null, null, reason, null, false, null, null, canGiveUp);
    }

    CounterexampleView with(@Nullable String newHint, @Nullable GrowthPlot plot) {
        return new CounterexampleView(
                status, input, expected, output, verdict, errors, reason, message, varies, newHint, plot, canGiveUp);
    }
}
