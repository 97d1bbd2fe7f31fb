package dev.umpire.grading.rejudge;

import dev.umpire.account.Caller;
import io.quarkus.hibernate.orm.panache.Panache;
import java.time.Instant;
import java.util.List;

/** Turns a rejudge's proposals into judgements. Call it in a transaction that has locked the problem and the rejudge. */
final class Application {
    /** An AC that only follows a cut of its part's points leaves nothing to earn back. */
    private static final String LOSES = "(p.verdict <> 'AC' and " + Proposals.LOWERS + ")";

    private static final String SPARE = """
            update proposals p set kept_because = 'It would have been lowered to ' || p.verdict || ' and ' ||
                                                  trim_scale(p.score) || ' points, and nobody was to be lowered.'
            from judgements b where p.rejudge_id = :id and b.id = p.before_id
                                and p.submission_id in (select unnest(:spared))""";

    private static final String RETIRE = """
            update judgements j set is_current = false
            from proposals p where p.rejudge_id = :id and p.kept_because is null and j.id = p.before_id""";

    private static final String JUDGE = """
            insert into judgements (submission_id, revision_id, rejudge_id, is_current, verdict, score, message,
                                    staff_message, judged_at, hint_pending, parts, cases)
            select p.submission_id, r.revision_id, r.id, true, p.verdict, p.score,
                   case when %s then concat_ws(' ', 'The problem was corrected, and this was rejudged: it had ' ||
                        b.verdict || ' and ' || trim_scale(b.score) || ' points.',
                            case when p.parts is null then 'You may open a new attempt.' end, p.message)
                   else p.message end,
                   p.staff_message, r.ended_at, p.verdict = 'WA' and p.parts is null, p.parts, p.cases
            from proposals p join judgements b on b.id = p.before_id join rejudges r on r.id = p.rejudge_id
            where p.rejudge_id = :id and p.kept_because is null
            order by p.submission_id""".formatted(LOSES);

    private static final String CHANGED_ATTEMPTS = """
            select s.attempt_id
            from proposals p join judgements b on b.id = p.before_id join submissions s on s.id = p.submission_id
            where p.rejudge_id = :id and p.kept_because is null and\s""" + Proposals.CHANGES;

    /** An attempt that is no longer solved is closed rather than opened again: its time and tries may be gone. */
    private static final String SETTLE_ATTEMPTS = """
            update attempts a set solved = now.solved,
                                  abandoned_at = case when a.solved and not now.solved
                                                      then coalesce(a.abandoned_at, r.ended_at) else a.abandoned_at end
            from rejudges r,
                 (select s.attempt_id, bool_or(j.verdict = 'AC') as solved
                  from submissions s join judgements j on j.submission_id = s.id and j.is_current
                  where s.attempt_id in (%s) group by s.attempt_id) now
            where r.id = :id and a.id = now.attempt_id""".formatted(CHANGED_ATTEMPTS);

    private static final String REFUND = """
            update attempts set refunded = true
            where id in (%s and %s)""".formatted(CHANGED_ATTEMPTS, LOSES);

    private final Rejudge rejudge;

    Application(Rejudge rejudge) {
        this.rejudge = rejudge;
    }

    /** {@code spared} are the submissions that keep their judgement so that nobody is lowered. */
    void apply(Caller caller, List<Long> spared, Instant now) {
        rejudge.end(Rejudge.Status.APPLIED, caller, now);
        Panache.flush();
        Panache.getSession()
                .createNativeMutationQuery(SPARE)
                .setParameter("id", rejudge.id)
                .setParameter("spared", spared.toArray(Long[]::new))
                .executeUpdate();
        // Before their judgements are read, or an AC stored meanwhile would be overwritten.
        Panache.getSession()
                .createNativeQuery(
                        "select id from attempts where id in (" + CHANGED_ATTEMPTS + ") order by id for no key update",
                        Long.class)
                .setParameter("id", rejudge.id)
                .list();
        execute(RETIRE);
        execute(JUDGE);
        execute(SETTLE_ATTEMPTS);
        execute(REFUND);
        // Their previews compare with judgements that are no longer current.
        Rejudge.<Rejudge>list("problemId = ?1 and endedAt is null", rejudge.problemId).stream()
                .filter(rejudge::overlaps)
                .forEach(other -> other.end(Rejudge.Status.DISCARDED, caller, now));
    }

    private void execute(String sql) {
        Panache.getSession()
                .createNativeMutationQuery(sql)
                .setParameter("id", rejudge.id)
                .executeUpdate();
    }
}
