package dev.umpire.grading.attempt;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.umpire.contest.Allowance;
import dev.umpire.contest.DeadlinesMoving;
import dev.umpire.platform.Sql;
import io.quarkus.hibernate.orm.panache.Panache;
import jakarta.enterprise.event.Observes;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongFunction;

/**
 * Moves the ends of a contest's attempts with its deadlines. An attempt that ran out of time opens again if it now has
 * more, unless its student has gone on to another attempt at that part. If they have been shown a part of its answer,
 * it stays closed and is refunded, so that they get a new input in its place.
 */
final class AttemptDeadlines {
    private record Expiry(long attemptId, Instant at) {}

    /** A large contest has a million attempts, which do not fit in the heap at once. */
    private static final int PAGE = 20_000;

    private static final String MOVABLE = """
            select id, participant_id, opened_at, window_seconds from attempts a
            where contest_id = ? and participant_id between ? and ? and id > ?
              and not by_staff and not solved and abandoned_at is null
              and not exists (select from attempts later
                              where (later.participant_id, later.problem_id, later.part, later.contest_id)
                                    = (a.participant_id, a.problem_id, a.part, a.contest_id) and later.id > a.id)
            order by id limit\s""" + PAGE;

    private static final String MOVE = """
            update attempts a
            set expires_at = case when a.revealed then a.expires_at else moved.expiry end,
                refunded = a.refunded or (a.revealed and moved.expiry >= ?)
            from unnest(?, ?::timestamptz[]) as moved (id, expiry)
            where a.id = moved.id and a.expires_at is distinct from moved.expiry""";

    void follow(@Observes DeadlinesMoving event, InstantSource clock) {
        Panache.flush();
        // A plan that was kept from moving one student's attempts would take minutes for a whole contest's.
        Sql.execute("set local plan_cache_mode = force_custom_plan");
        Instant now = clock.instant();
        LongFunction<Allowance> allowances = allowancesFor(event);
        List<Expiry> page = movePage(event, allowances, 0, now);
        while (page.size() == PAGE) {
            page = movePage(event, allowances, page.get(PAGE - 1).attemptId(), now);
        }
    }

    /** A change for one student reads only their allowance, and only if they have an attempt. */
    private static LongFunction<Allowance> allowancesFor(DeadlinesMoving event) {
        Long student = event.accountId();
        if (student == null) {
            return event.contest().allowances();
        }
        Map<Long, Allowance> own = new HashMap<>();
        return participant -> own.computeIfAbsent(participant, event.contest()::allowanceOf);
    }

    private static List<Expiry> movePage(
            DeadlinesMoving event, LongFunction<Allowance> allowances, long afterId, Instant now) {
        List<Expiry> expiries = Sql.list(
                MOVABLE,
                row -> {
                    Long seconds = row.getObject("window_seconds", Long.class);
                    Allowance allowance = allowances.apply(row.getLong("participant_id"));
                    Instant openedAt = requireNonNull(Sql.instant(row, "opened_at"));
                    Duration window = seconds == null ? null : Duration.ofSeconds(seconds);
                    return new Expiry(row.getLong("id"), requireNonNull(Attempt.expiry(openedAt, window, allowance)));
                },
                event.contest().id,
                requireNonNullElse(event.accountId(), Long.MIN_VALUE),
                requireNonNullElse(event.accountId(), Long.MAX_VALUE),
                afterId);
        if (expiries.isEmpty()) {
            return expiries;
        }
        Sql.execute(
                MOVE,
                now,
                expiries.stream().map(Expiry::attemptId).toArray(Long[]::new),
                expiries.stream().map(expiry -> expiry.at().toString()).toArray(String[]::new));
        return expiries;
    }
}
