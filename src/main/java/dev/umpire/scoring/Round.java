package dev.umpire.scoring;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How one contest is scored.
 *
 * @param frozenFrom what is sent from then on counts as pending; null when all verdicts count
 */
public record Round(
        long contest,
        String slug,
        Scoring scoring,
        Period period,
        int penaltyMinutes,
        @Nullable Instant frozenFrom,
        List<Task> tasks) {

    public Round unfrozen() {
        return new Round(contest, slug, scoring, period, penaltyMinutes, null, tasks);
    }

    boolean isFrozenAt(Instant stamp) {
        return frozenFrom != null && !stamp.isBefore(frozenFrom);
    }
}
