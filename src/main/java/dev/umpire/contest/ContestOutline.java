package dev.umpire.contest;

import dev.umpire.problem.LanguageRules;
import dev.umpire.problem.Outline;
import dev.umpire.scoring.Round;
import dev.umpire.scoring.Weights;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that standings need of a contest.
 *
 * @param courseId null when anybody may take part
 * @param audience who may see its board now
 * @param round its rules as its board shows them, with the freeze until it is thawed and without withheld results
 * @param assignment its place in its course's total
 * @param changesAt when this outline next changes by the clock alone; {@link Instant#MAX} for never
 * @param problems for each published problem, the revision that counts here
 */
public record ContestOutline(
        String title,
        @Nullable Long courseId,
        long creatorId,
        Audience audience,
        Round round,
        List<Outline> problems,
        LanguageRules languageRules,
        @Nullable Instant freezeAt,
        @Nullable Instant thawedAt,
        Weights.Assignment assignment,
        Instant changesAt) {
    public long id() {
        return round.contest();
    }

    public String slug() {
        return round.slug();
    }

    /** The most that can be earned without an adjustment. */
    public BigDecimal fullScore() {
        return round.fullScore();
    }
}
