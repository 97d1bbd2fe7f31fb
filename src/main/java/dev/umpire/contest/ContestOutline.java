package dev.umpire.contest;

import dev.umpire.problem.LanguageRules;
import dev.umpire.problem.Outline;
import dev.umpire.scoring.Round;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that standings need of a contest.
 *
 * @param courseId null when anybody may take part
 * @param round its rules as students see them, which include the freeze until it is thawed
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
        @Nullable Instant thawedAt) {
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
