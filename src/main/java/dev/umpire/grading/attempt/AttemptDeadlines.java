package dev.umpire.grading.attempt;

import static java.util.Objects.requireNonNull;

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
    private static final int STUDENTS_AT_ONCE = 1000;

    private static final String STUDENTS =
            "select distinct participant_id from attempts where contest_id = ? order by 1";

    /** It has no join, which takes quadratic time in a contest that the planner's statistics do not know yet. */
    private static final String MOVABLE = """
            select id, participant_id, opened_at, window_seconds
            from (select distinct on (participant_id, problem_id, part) * from attempts
                  where contest_id = ? and participant_id between ? and ?
                  order by participant_id, problem_id, part, id desc) latest
            where not by_staff and not solved and abandoned_at is null""";

    private static final String MOVE = """
            update attempts a
            set expires_at = case when a.revealed then a.expires_at else moved.expiry end,
                refunded = a.refunded or (a.revealed and moved.expiry >= ?)
            from unnest(?, ?::timestamptz[]) as moved (id, expiry)
            where a.id = moved.id and a.expires_at is distinct from moved.expiry""";

    void follow(@Observes DeadlinesMoving event, InstantSource clock) {
        Panache.flush();
        // A plan that was kept from moving one student's attempts does not suit a whole contest's.
        Sql.execute("set local plan_cache_mode = force_custom_plan");
        Instant now = clock.instant();
        LongFunction<Allowance> allowances = allowancesFor(event);
        long contest = event.contest().id;
        Long only = event.accountId();
        List<Long> students = only == null ? Sql.list(STUDENTS, row -> row.getLong(1), contest) : List.of(only);
        for (int from = 0; from < students.size(); from += STUDENTS_AT_ONCE) {
            int last = Math.min(from + STUDENTS_AT_ONCE, students.size()) - 1;
            move(contest, students.get(from), students.get(last), allowances, now);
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

    private static void move(
            long contest, long firstStudent, long lastStudent, LongFunction<Allowance> allowances, Instant now) {
        List<Expiry> expiries = Sql.list(
                MOVABLE,
                row -> {
                    Long seconds = row.getObject("window_seconds", Long.class);
                    Allowance allowance = allowances.apply(row.getLong("participant_id"));
                    Instant openedAt = requireNonNull(Sql.instant(row, "opened_at"));
                    Duration window = seconds == null ? null : Duration.ofSeconds(seconds);
                    return new Expiry(row.getLong("id"), requireNonNull(Attempt.expiry(openedAt, window, allowance)));
                },
                contest,
                firstStudent,
                lastStudent);
        if (!expiries.isEmpty()) {
            Sql.execute(
                    MOVE,
                    now,
                    expiries.stream().map(Expiry::attemptId).toArray(Long[]::new),
                    expiries.stream().map(expiry -> expiry.at().toString()).toArray(String[]::new));
        }
    }
}
