package dev.umpire.grading.rejudge;

import dev.umpire.account.Caller;
import dev.umpire.grading.Notice;
import dev.umpire.problemformat.Numbers;
import io.quarkus.hibernate.orm.panache.Panache;
import java.time.Instant;

/** Turns a rejudge's proposals into judgements. Call it in a transaction that has locked the problem and the rejudge. */
final class Application {
    /** A program's parts count singly, so one that trades a part for a dearer one can still cost its student points. */
    private static final String LOWERS = """
            (p.score < b.score or (b.verdict = 'AC' and p.verdict <> 'AC')
             or (b.parts is not null and exists (
                 select from part_results('', null, b.score, b.parts) was
                   join part_results('', null, p.score, p.parts) is_now using (part)
                 where is_now.score < was.score)))""";

    private static final String SPARE = """
            update proposals p set kept_because = 'It would have been lowered to ' || p.verdict || ' and ' ||
                                                  trim_scale(p.score) || ' points, and nobody was to be lowered.'
            from judgements b where p.rejudge_id = :id and b.id = p.before_id and p.kept_because is null and\s""" + LOWERS;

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
            order by p.submission_id""".formatted(LOWERS);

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
            where id in (%s and %s)""".formatted(CHANGED_ATTEMPTS, LOWERS);

    private final Rejudge rejudge;
    private final String slug;

    Application(Rejudge rejudge, String slug) {
        this.rejudge = rejudge;
        this.slug = slug;
    }

    void apply(Caller caller, boolean lowerNobody, Instant now) {
        rejudge.end(Rejudge.Status.APPLIED, caller, now);
        rejudge.lowerNobody = lowerNobody;
        Panache.flush();
        if (lowerNobody) {
            execute(SPARE);
        }
        // Before their judgements are read, or an AC stored meanwhile would be overwritten.
        Panache.getSession()
                .createNativeQuery(
                        "select id from attempts where id in (" + CHANGED_ATTEMPTS + ") order by id for no key update",
                        Long.class)
                .setParameter("id", rejudge.id)
                .list();
        new Proposals(rejudge.id).effects().forEach(effect -> tell(effect, now));
        execute(RETIRE);
        execute(JUDGE);
        execute(SETTLE_ATTEMPTS);
        execute(REFUND);
        // Their previews compare with judgements that are no longer current.
        Rejudge.<Rejudge>list("problemId = ?1 and endedAt is null", rejudge.problemId).stream()
                .filter(rejudge::overlaps)
                .forEach(other -> other.end(Rejudge.Status.DISCARDED, caller, now));
    }

    private void tell(Proposals.Effect effect, Instant now) {
        Notice notice = new Notice();
        notice.accountId = effect.accountId();
        notice.problemId = rejudge.problemId;
        notice.createdAt = now;
        notice.message = "The problem " + slug + " was corrected, and your submissions"
                + (effect.contest() == null ? "" : " in " + effect.contest()) + " were rejudged. Your points went from "
                + Numbers.plain(effect.before().doubleValue()) + " to "
                + Numbers.plain(effect.after().doubleValue()) + "."
                + (effect.lowered() ? " Open a new attempt, or send a better program, to earn back what you lost." : "")
                + (effect.lowered() && effect.contest() != null
                        ? " If the contest has closed, ask its staff for an extension."
                        : "");
        notice.persist();
    }

    private void execute(String sql) {
        Panache.getSession()
                .createNativeMutationQuery(sql)
                .setParameter("id", rejudge.id)
                .executeUpdate();
    }
}
