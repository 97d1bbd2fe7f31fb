package dev.umpire.counterexample;

import org.jspecify.annotations.Nullable;

/**
 * What a search came to. A hint or a plot may come with or without a counterexample.
 *
 * @param reason why nothing was found; null when something was
 * @param isWithheld whether something was found that may not be shown while other inputs are open
 */
public record SearchResult(
        @Nullable Counterexample found,
        @Nullable String reason,
        boolean isWithheld,
        @Nullable String hint,
        @Nullable GrowthPlot growth) {
    public static SearchResult of(Counterexample found) {
        return new SearchResult(found, null, false, null, null);
    }

    public static SearchResult none(String reason) {
        return new SearchResult(null, reason, false, null, null);
    }

    public static SearchResult withheld(String reason) {
        return new SearchResult(null, reason, true, null, null);
    }

    SearchResult with(@Nullable String mistake, @Nullable GrowthPlot plot) {
        return new SearchResult(found, reason, isWithheld, mistake, plot);
    }
}
