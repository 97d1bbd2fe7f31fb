package dev.umpire.grading.attempt;

import dev.umpire.judge.Verdict;
import dev.umpire.platform.Sql;
import jakarta.persistence.Embeddable;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * The part of an attempt that changes, with the rules for when it is open and when a try is spent.
 *
 * @param triesHeld the tries held by submissions that wait for their first judgement
 * @param sealed whether no verdict solves it, so that its state cannot tell one that its contest withholds
 * @param expiresAt null when there is no time limit
 * @param abandonedAt null unless it was given up while open, or a rejudge took its AC away
 */
@Embeddable
public record AttemptStatus(
        int tries,
        int triesUsed,
        int triesHeld,
        boolean solved,
        boolean sealed,
        @Nullable Instant expiresAt,
        @Nullable Instant abandonedAt) {
    /** {@link #isOpenAt} as SQL about the attempt {@code a}. Its one parameter is the present instant. */
    public static final String IS_OPEN = """
            not a.solved and a.abandoned_at is null and a.tries_used < a.tries
            and (a.expires_at is null or a.expires_at >= ?)""";

    static AttemptStatus read(ResultSet row) throws SQLException {
        return new AttemptStatus(
                row.getInt("tries"),
                row.getInt("tries_used"),
                row.getInt("tries_held"),
                row.getBoolean("solved"),
                row.getBoolean("sealed"),
                Sql.instant(row, "expires_at"),
                Sql.instant(row, "abandoned_at"));
    }

    /** Takes an instant because an output counts by when it arrived, however long it then waited for the database. */
    public AttemptState stateAt(Instant instant) {
        if (solved) {
            return AttemptState.SOLVED;
        }
        if (abandonedAt != null && !instant.isBefore(abandonedAt)) {
            return AttemptState.ABANDONED;
        }
        if (triesUsed >= tries) {
            return AttemptState.SPENT;
        }
        return expiresAt != null && instant.isAfter(expiresAt) ? AttemptState.EXPIRED : AttemptState.OPEN;
    }

    public boolean isOpenAt(Instant instant) {
        return stateAt(instant) == AttemptState.OPEN;
    }

    int triesLeft() {
        return tries - triesUsed - triesHeld;
    }

    /** A new submission holds a try until it is judged. */
    public AttemptStatus holdingTry() {
        return new AttemptStatus(tries, triesUsed, triesHeld + 1, solved, sealed, expiresAt, abandonedAt);
    }

    /** A submission's first judgement spends the try that it held, unless that is a JE. */
    public AttemptStatus afterFirst(Verdict verdict) {
        int used = verdict == Verdict.JE ? triesUsed : triesUsed + 1;
        return new AttemptStatus(tries, used, triesHeld - 1, solved, sealed, expiresAt, abandonedAt).after(verdict);
    }

    /** A verdict that replaces a JE can solve the attempt, and costs no try. */
    public AttemptStatus after(Verdict verdict) {
        return new AttemptStatus(
                tries,
                triesUsed,
                triesHeld,
                solved || (verdict == Verdict.AC && !sealed),
                sealed,
                expiresAt,
                abandonedAt);
    }

    /** An attempt that a rejudge leaves unsolved is closed, not opened again, since its time and tries may be gone. */
    public AttemptStatus afterRejudge(boolean accepted, Instant now) {
        boolean closes = solved && !accepted && abandonedAt == null;
        return new AttemptStatus(
                tries,
                triesUsed,
                triesHeld,
                accepted && (solved || !sealed),
                sealed,
                expiresAt,
                closes ? now : abandonedAt);
    }

    /** An attempt that has already ended stays as it is. */
    public AttemptStatus abandoned(Instant now) {
        return isOpenAt(now) ? new AttemptStatus(tries, triesUsed, triesHeld, solved, sealed, expiresAt, now) : this;
    }
}
