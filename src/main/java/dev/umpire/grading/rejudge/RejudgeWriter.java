package dev.umpire.grading.rejudge;

import dev.umpire.account.Caller;
import dev.umpire.grading.attempt.Attempt;
import dev.umpire.platform.Sql;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/** Turns a rejudge's proposals into judgements. The transaction must have locked the problem and the rejudge. */
final class RejudgeWriter {
    private static final String SPARE = """
            update proposals set kept_because = 'It would have been lowered to ' || verdict || ' and ' ||
                                                trim_scale(score) || ' points, and nobody was to be lowered.'
            where rejudge_id = ? and submission_id in (select unnest(?))""";

    private static final String RETIRE = """
            update judgements j set is_current = false
            from proposals p where p.rejudge_id = ? and p.kept_because is null and j.id = p.before_id""";

    /** Inserts the new judgements. The first parameter lists the submissions whose message must explain a loss. */
    private static final String JUDGE = """
            with added as (
                insert into judgements (submission_id, revision_id, rejudge_id, is_current, verdict, score, message,
                                        staff_message, judged_at, hint_pending, cases, time_factor)
                select s.id, r.revision_id, r.id, true, p.verdict, p.score,
                       case when s.id in (select unnest(?))
                            then concat_ws(' ', case when b.revision_id = r.revision_id then 'The time limit was changed,'
                                                     else 'The problem was corrected,' end,
                                           'and this was rejudged: it had ' || b.verdict || ' and ' ||
                                           trim_scale(b.score) || ' points.',
                                           case when s.kind <> 'PROGRAM' then 'You may open a new attempt.' end, p.message)
                            else p.message end,
                       p.staff_message, ?, p.verdict = 'WA' and s.kind <> 'PROGRAM', p.cases, p.time_factor
                from proposals p join judgements b on b.id = p.before_id join rejudges r on r.id = p.rejudge_id
                join submissions s on s.id = p.submission_id
                where r.id = ? and p.kept_because is null order by s.id
                returning id, rejudge_id, submission_id)
            insert into part_results
            select id, position, part, verdict, score from added join proposed_parts using (rejudge_id, submission_id)""";

    private static final String ACCEPTED = """
            select s.attempt_id from submissions s join judgements j on j.submission_id = s.id and j.is_current
            where s.attempt_id = any (?) and j.verdict = 'AC'""";

    private RejudgeWriter() {}

    /**
     * Applies the rejudge, and returns the proposals as they were applied.
     *
     * @param spared the submissions that keep their judgement so that nobody is lowered
     */
    static List<Proposal> apply(Rejudge rejudge, Caller caller, List<Long> spared, Instant now) {
        rejudge.end(Rejudge.Status.APPLIED, caller, now);
        Sql.execute(SPARE, rejudge.id, spared.toArray(Long[]::new));
        List<Proposal> proposals = new Proposals(rejudge.id).all();
        List<Proposal> losses = proposals.stream().filter(Proposal::isLoss).toList();
        Long[] changed = attemptsOf(proposals.stream().filter(Proposal::changes).toList())
                .toArray(Long[]::new);
        // Lock the attempts before reading their judgements, or an AC that is stored meanwhile would be missed.
        List<Attempt> attempts = Attempt.lockAll("id = any (?1)", (Object) changed);
        Sql.execute(RETIRE, rejudge.id);
        Sql.execute(JUDGE, losses.stream().map(Proposal::submissionId).toArray(Long[]::new), now, rejudge.id);
        Set<Long> accepted = Set.copyOf(Sql.list(ACCEPTED, row -> row.getLong(1), (Object) changed));
        Set<Long> refunded = attemptsOf(losses);
        for (Attempt attempt : attempts) {
            attempt.status = attempt.status.afterRejudge(accepted.contains(attempt.id), now);
            attempt.refunded |= refunded.contains(attempt.id);
        }
        // Discard overlapping rejudges, whose previews compare with judgements that are no longer current.
        Rejudge.<Rejudge>list("problemId = ?1 and endedAt is null", rejudge.problemId).stream()
                .filter(rejudge::overlaps)
                .forEach(other -> other.end(Rejudge.Status.DISCARDED, caller, now));
        return proposals;
    }

    private static Set<Long> attemptsOf(List<Proposal> proposals) {
        return proposals.stream()
                .map(Proposal::attemptId)
                .filter(Objects::nonNull)
                .collect(Collectors.toSet());
    }
}
