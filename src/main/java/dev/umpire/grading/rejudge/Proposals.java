package dev.umpire.grading.rejudge;

import dev.umpire.contest.LostProblems;
import dev.umpire.grading.submission.Judgement;
import dev.umpire.scoring.Result;
import io.quarkus.hibernate.orm.panache.Panache;
import java.math.BigDecimal;
import java.sql.PreparedStatement;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** What a rejudge would give each submission, in plain SQL because there are so many. Call it in a transaction. */
final class Proposals {
    /**
     * A proposal.
     *
     * @param after null when the old judgement stays, and only then is there a reason
     */
    record Proposal(
            Judgement before,
            @Nullable Judgement after,
            @Nullable String keptBecause) {
        static Proposal keep(Judgement before, String reason) {
            return new Proposal(before, null, reason);
        }
    }

    /**
     * What a submission would be given.
     *
     * @param lowers whether that is worse than what it has
     * @param flips whether it gains or loses an AC
     */
    record NewMark(long submission, Result.Mark mark, boolean lowers, boolean flips) {}

    /** The verdict and score are null when the old judgement stays. */
    private record MarkRow(
            long contestId,
            long submission,
            @Nullable String verdict,
            @Nullable BigDecimal score,
            @Nullable String parts,
            boolean lowers,
            String verdictBefore) {}

    /** How many of a contest's submissions have a proposal, and how many of those change. */
    record InContest(long contestId, long covered, long changed) {}

    /** A current judgement that has no proposal yet. A program's case is 0. */
    record Due(long caseId, long judgementId) {
        boolean isProgram() {
            return caseId == 0;
        }
    }

    static final int MOST_DUE = 10_000;

    /** Of a proposal {@code p} against the judgement {@code b} before it. */
    static final String CHANGES = "(p.verdict, p.score, p.parts) is distinct from (b.verdict, b.score, b.parts)";

    /** A program's parts count singly, so one that trades a part for a dearer one can still cost its student points. */
    static final String LOWERS = """
            (p.score < b.score or (b.verdict = 'AC' and p.verdict <> 'AC')
             or (b.parts is not null and exists (
                 select from part_results('', null, b.score, b.parts) was
                   join part_results('', null, p.score, p.parts) is_now using (part)
                 where is_now.score < was.score)))""";

    /** Of an attempt {@code a} at the problem {@code p}. No preview could show what becomes of grades that are off the list. */
    private static final String LEFT_ALONE = "(%s or %s)".formatted(LostProblems.IS_LOST, LostProblems.IS_UNLISTED);

    /**
     * What the rejudge covers. Pending submissions and JE are left to their own jobs, which judge them again by
     * themselves.
     *
     * <p>This is never joined to the proposals: that table grows by thousands of rows before the planner hears of it,
     * and a plan made for an empty table takes quadratic time.
     */
    private static final String COVERED = """
            from rejudges r join problems p on p.id = r.problem_id
            join attempts a on a.problem_id = r.problem_id and a.trial_revision_id is null
                            and (r.contest_id is null or a.contest_id = r.contest_id)
            join submissions s on s.attempt_id = a.id
            join judgements j on j.submission_id = s.id and j.is_current
            where r.id = ?1 and j.verdict <> 'JE' and j.revision_id <> r.revision_id and not %s
            """.formatted(LEFT_ALONE);

    private static final String WITH_NAMES = """
            from proposals p
            join judgements b on b.id = p.before_id
            join submissions s on s.id = p.submission_id
            join attempts a on a.id = s.attempt_id
            join accounts u on u.id = s.account_id
            where p.rejudge_id = ?1
            """;

    private static final String INSERT = """
            insert into proposals (rejudge_id, submission_id, before_id, kept_because, verdict, score, message,
                                   staff_message, parts, cases)
            values (?, ?, ?, ?, ?, ?, ?, ?, ?, ?) on conflict do nothing""";

    private final long rejudgeId;

    Proposals(long rejudgeId) {
        this.rejudgeId = rejudgeId;
    }

    long countDone() {
        return select("select count(*) from proposals where rejudge_id = ?1", Long.class)
                .get(0);
    }

    /** While the rejudge is open, this includes those that are done. */
    long countCovered() {
        return select("select count(*) " + COVERED, Long.class).get(0);
    }

    /** Deletes and counts the proposals for work that is by now left alone. */
    int dropUncovered() {
        return Panache.getSession()
                .createNativeMutationQuery("""
                        delete from proposals where rejudge_id = ?1 and submission_id = any (array(
                            select s.id from rejudges r join problems p on p.id = r.problem_id
                            join attempts a on a.problem_id = p.id join submissions s on s.attempt_id = a.id
                            where r.id = ?1 and %s))""".formatted(LEFT_ALONE))
                .setParameter(1, rejudgeId)
                .executeUpdate();
    }

    /** In the order of their cases. */
    List<Due> due(int most) {
        String sql = """
                select max(case_id), id
                from (select coalesce(a.case_id, 0) as case_id, j.id %s
                      union all select null, before_id from proposals where rejudge_id = ?1) listed
                group by id having count(*) = 1 and count(case_id) = 1
                order by 1, 2 limit %d""";
        return select(sql.formatted(COVERED, most), Due.class);
    }

    void add(List<Proposal> proposals) {
        Panache.getSession().doWork(connection -> {
            try (PreparedStatement insert = connection.prepareStatement(INSERT)) {
                for (Proposal proposal : proposals) {
                    Judgement after = proposal.after();
                    insert.setLong(1, rejudgeId);
                    insert.setLong(2, proposal.before().submissionId);
                    insert.setLong(3, proposal.before().id);
                    insert.setString(4, proposal.keptBecause());
                    insert.setString(5, after == null ? null : after.verdict.name());
                    insert.setBigDecimal(6, after == null ? null : after.score);
                    insert.setString(7, after == null ? null : after.message);
                    insert.setString(8, after == null ? null : after.staffMessage);
                    insert.setString(9, after == null ? null : after.parts);
                    insert.setString(10, after == null ? null : after.cases);
                    insert.addBatch();
                }
                insert.executeBatch();
            }
        });
    }

    List<RejudgeView.Change> changes() {
        return select(
                "select s.id, u.username, nullif(a.part, ''), b.verdict as before, p.verdict as after,"
                        + " b.score as score_before, p.score as score_after "
                        + WITH_NAMES
                        + " and p.kept_because is null and " + CHANGES + " order by s.id",
                RejudgeView.Change.class);
    }

    List<RejudgeView.Kept> kept() {
        return select(
                "select s.id, u.username, nullif(a.part, ''), b.verdict, p.kept_because " + WITH_NAMES
                        + " and p.kept_because is not null order by s.id",
                RejudgeView.Kept.class);
    }

    List<InContest> contests() {
        return select(
                "select a.contest_id, count(*) as covered, count(*) filter (where p.kept_because is null"
                        + " and " + CHANGES + ") as changed " + WITH_NAMES
                        + " and a.contest_id is not null group by 1 order by 1",
                InContest.class);
    }

    /** By contest, with 0 for practice, and then by submission. A contest in which all is kept has an empty map. */
    SortedMap<Long, Map<Long, NewMark>> newMarks(long revisionId) {
        String sql = "select coalesce(a.contest_id, 0), s.id, p.verdict, p.score, p.parts, coalesce(" + LOWERS
                + ", false) as lowers, b.verdict as before " + WITH_NAMES;
        SortedMap<Long, Map<Long, NewMark>> marks = new TreeMap<>();
        for (MarkRow row : select(sql, MarkRow.class)) {
            Map<Long, NewMark> inContest = marks.computeIfAbsent(row.contestId(), id -> new HashMap<>());
            if (row.verdict() != null && row.score() != null) {
                Result.Mark mark = Judgement.mark(row.verdict(), row.score(), row.parts(), revisionId);
                boolean flips = mark.isAccepted() != row.verdictBefore().equals("AC");
                inContest.put(row.submission(), new NewMark(row.submission(), mark, row.lowers(), flips));
            }
        }
        return marks;
    }

    private <T> List<T> select(String sql, Class<T> type) {
        return Panache.getSession()
                .createNativeQuery(sql, type)
                .setParameter(1, rejudgeId)
                .list();
    }
}
