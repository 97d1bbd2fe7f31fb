package dev.umpire.grading.attempt;

import dev.umpire.contest.Allowance;
import dev.umpire.contest.Contest;
import dev.umpire.contest.DeadlinesMoving;
import io.quarkus.hibernate.orm.panache.Panache;
import jakarta.enterprise.event.Observes;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Moves the ends of a contest's attempts with its deadlines. An attempt that ran out of time opens again if it now has
 * more, unless its student has gone on to another at that part.
 */
final class AttemptDeadlines {
    private record Movable(
            long id,
            long accountId,
            Instant openedAt,
            @Nullable Long windowSeconds) {
        Instant expiry(Allowance allowance) {
            return allowance.expiry(openedAt, windowSeconds == null ? null : Duration.ofSeconds(windowSeconds));
        }
    }

    /** An account of 0 stands for all. */
    private static final String MOVABLE = """
            select id, account_id, opened_at, window_seconds from attempts a
            where contest_id = ?1 and (?2 = 0 or account_id = ?2)
              and case_id is not null and not by_staff and not solved and abandoned_at is null
              and not exists (select from attempts later
                              where (later.account_id, later.problem_id, later.part, later.contest_id)
                                    = (a.account_id, a.problem_id, a.part, a.contest_id) and later.id > a.id)""";

    private static final String MOVE = """
            update attempts a set expires_at = moved.expiry
            from unnest(?1, cast(?2 as timestamptz[])) as moved (id, expiry)
            where a.id = moved.id and a.expires_at is distinct from moved.expiry""";

    void follow(@Observes DeadlinesMoving event) {
        Contest contest = event.contest();
        Long student = event.accountId();
        Allowance usual = contest.usualAllowance();
        Map<Long, Allowance> own = (student == null ? contest.extended() : List.of(student))
                .stream().collect(Collectors.toMap(Function.identity(), contest::allowanceOf));
        List<Movable> attempts = Panache.getSession()
                .createNativeQuery(MOVABLE, Movable.class)
                .setParameter(1, contest.id)
                .setParameter(2, student == null ? 0L : student)
                .list();
        String[] expiries = attempts.stream()
                .map(attempt -> attempt.expiry(own.getOrDefault(attempt.accountId(), usual))
                        .toString())
                .toArray(String[]::new);
        Panache.getSession()
                .createNativeMutationQuery(MOVE)
                .setParameter(1, attempts.stream().map(Movable::id).toArray(Long[]::new))
                .setParameter(2, expiries)
                .executeUpdate();
    }
}
