package dev.umpire.grading.attempt;

import dev.umpire.platform.http.Api;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * An attempt as its student sees it.
 *
 * @param contest null outside contests
 * @param expiresAt null when there is no time limit
 * @param inputUrl a path on this server
 */
public record AttemptView(
        long id,
        String problem,
        String part,
        @Nullable String contest,
        AttemptState state,
        Instant openedAt,
        @Nullable Instant expiresAt,
        int submissionsLeft,
        String inputUrl) {
    static AttemptView of(Attempt attempt, String problem, @Nullable String contest, Instant now) {
        return new AttemptView(
                attempt.id,
                problem,
                attempt.part,
                contest,
                attempt.status.stateAt(now),
                attempt.openedAt,
                attempt.status.expiresAt(),
                attempt.status.triesLeft(),
                Api.BASE + "/attempts/" + attempt.id + "/input");
    }
}
