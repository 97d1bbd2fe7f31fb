package dev.umpire.grading;

import dev.umpire.contest.Allowance;
import dev.umpire.contest.Contest;
import dev.umpire.contest.DeadlinesMoving;
import io.quarkus.hibernate.orm.panache.Panache;
import jakarta.enterprise.event.Observes;
import java.util.List;

/**
 * Moves the ends of a contest's attempts with its deadlines. An attempt that ran out of time opens again if it now has
 * more, unless its student has gone on to another at that part.
 */
final class AttemptDeadlines {
    /** The same as {@link Allowance#expiry}, for thousands at once: {@code least} passes over a null. */
    private static final String MOVE = """
            update attempts a
            set expires_at = least(opened_at + window_seconds * cast(:factor as numeric) * interval '1 second', :closes)
            where contest_id = :contest and not by_staff and not solved and abandoned_at is null
              and account_id %s (select unnest(:accounts))
              and not exists (select from attempts later
                              where (later.account_id, later.problem_id, later.part, later.contest_id)
                                    = (a.account_id, a.problem_id, a.part, a.contest_id) and later.id > a.id)""";

    void follow(@Observes DeadlinesMoving event) {
        Contest contest = event.contest();
        Long student = event.accountId();
        List<Long> singly = student == null ? contest.extended() : List.of(student);
        if (student == null) {
            move(contest, contest.usualAllowance(), "not in", singly);
        }
        singly.forEach(account -> move(contest, contest.allowanceOf(account), "in", List.of(account)));
    }

    private static void move(Contest contest, Allowance allowance, String relation, List<Long> accounts) {
        Panache.getSession()
                .createNativeMutationQuery(MOVE.formatted(relation))
                .setParameter("factor", allowance.timeFactor())
                .setParameter("closes", allowance.closesAt())
                .setParameter("contest", contest.id)
                .setParameter("accounts", accounts.toArray(Long[]::new))
                .executeUpdate();
    }
}
