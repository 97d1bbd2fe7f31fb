package dev.umpire.cli.solve;

import dev.umpire.cli.client.Remote;
import dev.umpire.grading.attempt.AttemptState;
import dev.umpire.grading.attempt.AttemptView;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The end of an attempt's window. The local clock may be wrong, and staff may give more time, so the local clock only
 * decides when to ask the server whether the time is up.
 */
final class Deadline {
    private static final Duration BETWEEN_QUESTIONS = Duration.ofSeconds(1);

    private final Remote server;
    private final long attempt;

    /** Null when there is nothing to wait for. */
    private @Nullable Instant due;

    /** @param isNew whether the attempt was opened just now, which tells the server's time */
    Deadline(Remote server, AttemptView attempt, boolean isNew) {
        this.server = server;
        this.attempt = attempt.id();
        Instant end = attempt.expiresAt();
        if (end != null && attempt.state() == AttemptState.OPEN) {
            due = isNew ? Instant.now().plus(Duration.between(attempt.openedAt(), end)) : end;
        }
    }

    Optional<Duration> timeLeft() {
        Instant now = Instant.now();
        return due == null || due.isBefore(now) ? Optional.empty() : Optional.of(Duration.between(now, due));
    }

    boolean hasPassed() {
        if (due == null || Instant.now().isBefore(due)) {
            return false;
        }
        boolean expired = isExpired();
        due = Instant.now().plus(BETWEEN_QUESTIONS);
        return expired;
    }

    /** Asks the server. If it does not answer, the attempt counts as still open. */
    boolean isExpired() {
        return server.tryGet("attempts/" + attempt, AttemptView.class)
                .filter(now -> now.state() == AttemptState.EXPIRED)
                .isPresent();
    }
}
