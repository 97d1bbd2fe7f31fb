package dev.umpire.grading.rejudge;

import dev.umpire.contest.LostProblems;
import dev.umpire.grading.submission.Judgement;
import dev.umpire.platform.Sql;
import dev.umpire.problem.Outline;
import dev.umpire.scoring.Result;
import java.math.BigDecimal;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Stores and reads the proposals of one rejudge. There are thousands, so it uses plain SQL. */
record Proposals(long rejudgeId) {
    /** A proposal that is not stored yet. It has either a new judgement or a reason to keep the old one. */
    record Draft(
            Judgement before,
            @Nullable Judgement after,
            @Nullable String keptBecause,
            BigDecimal timeFactor) {
        Draft(Judgement before, @Nullable Judgement after, @Nullable String keptBecause) {
            this(before, after, keptBecause, BigDecimal.ONE);
        }

        /** The same proposal, for a program that was run with this factor. */
        Draft under(BigDecimal factor) {
            return new Draft(before, after, keptBecause, factor);
        }

        static Draft keep(Judgement before, Outline revision, String reason) {
            return new Draft(
                    before, null, StringUtils.abbreviate("Revision " + revision.revision() + " " + reason, 500));
        }
    }

    /** A current judgement that has no proposal yet. The case is null for a program. */
    record Due(@Nullable Long caseId, long judgementId) {}

    static final int MOST_DUE = 10_000;

    /**
     * An SQL condition on a submission {@code a} and its problem {@code p}: the problem is hidden from the sender, or
     * off the contest's list. A rejudge skips such work, since its preview could not show the change of grade.
     */
    private static final String LEFT_ALONE = "(%s or %s)".formatted(LostProblems.IS_LOST, LostProblems.IS_UNLISTED);

    /**
     * Selects the judgements that the rejudge covers: those of another revision, or with another time factor. Pending
     * submissions and JEs are left to their own jobs, which retry.
     *
     * <p>Never join this to the proposals. That table grows by thousands of rows before its statistics are updated, and
     * a plan made for an empty table takes quadratic time. For a like reason, each submission's other rows are looked
     * up one by one: PostgreSQL expects a single submission here, and would scan their whole tables for each.
     */
    private static final String COVERED = """
            from rejudges r cross join lateral (select * from problems where id = r.problem_id limit 1) p
            join submissions a on a.problem_id = r.problem_id and a.trial_revision_id is null
                               and (r.contest_id is null or a.contest_id = r.contest_id)
            cross join lateral (select * from judgements where submission_id = a.id and is_current limit 1) j
            %s
            where r.id = ? and j.verdict <> 'JE' and not %s
              and (j.revision_id <> r.revision_id or j.time_factor <> present.factor)
            """.formatted(PresentFactors.JOIN, LEFT_ALONE);

    private static final String ALL = """
            select s.id, s.contest_id, u.username, s.attempt_id, s.part, p.kept_because, b.revision_id, r.revision_id,
                   b.verdict, b.score, case when s.kind = 'PROGRAM' then %s end,
                   p.verdict, p.score, case when s.kind = 'PROGRAM' then %s end
            from proposals p join rejudges r on r.id = p.rejudge_id join judgements b on b.id = p.before_id
            join submissions s on s.id = p.submission_id join accounts u on u.id = s.account_id
            where r.id = ? order by s.id""".formatted(
                    Judgement.partsSql("part_results where judgement_id = b.id"),
                    Judgement.partsSql("proposed_parts where rejudge_id = r.id and submission_id = s.id"));

    long countDone() {
        return count("from proposals where rejudge_id = ?", rejudgeId);
    }

    /** Counts the submissions that the rejudge covers. Until it is applied, this includes those with a proposal. */
    long countCovered() {
        return count(COVERED, PresentFactors.parameters(rejudgeId, rejudgeId));
    }

    private static long count(String from, Object... values) {
        return Sql.list("select count(*) " + from, row -> row.getLong(1), values)
                .get(0);
    }

    /** Deletes and counts the proposals for work that the rejudge no longer covers. */
    int dropUncovered() {
        return Sql.execute("""
                delete from proposals where rejudge_id = ? and submission_id = any (array(
                    select a.id from rejudges r join problems p on p.id = r.problem_id
                    join submissions a on a.problem_id = p.id where r.id = ? and %s))""".formatted(LEFT_ALONE), rejudgeId, rejudgeId);
    }

    /** Deletes and counts the proposals for programs whose time factor has changed since they were run. */
    int dropUnderOtherFactors() {
        String sql = """
                delete from proposals p using submissions a %s
                where p.rejudge_id = ? and a.id = p.submission_id and p.time_factor <> present.factor""".formatted(PresentFactors.JOIN);
        return Sql.execute(sql, PresentFactors.parameters(rejudgeId, rejudgeId));
    }

    /** Lists the judgements that lack a proposal: programs first, and then the others in the order of their cases. */
    List<Due> due() {
        String sql = """
                select max(case_id), id
                from (select (select case_id from attempts where id = a.attempt_id), j.id, true as covered %s
                      union all select null, before_id, false from proposals where rejudge_id = ?) listed
                group by id having bool_and(covered) order by 1 nulls first, 2 limit %d""".formatted(COVERED, MOST_DUE);
        return Sql.list(
                sql,
                row -> new Due(row.getObject(1, Long.class), row.getLong(2)),
                PresentFactors.parameters(rejudgeId, rejudgeId, rejudgeId));
    }

    void add(List<Draft> drafts) {
        List<@Nullable Object[]> rows = new ArrayList<>();
        List<@Nullable Object[]> parts = new ArrayList<>();
        for (Draft draft : drafts) {
            long id = draft.before().submissionId;
            Judgement after = draft.after();
            if (after == null) {
                rows.add(Sql.row(
                        rejudgeId,
                        id,
                        draft.before().id,
                        draft.keptBecause(),
                        null,
                        null,
                        null,
                        null,
                        null,
                        draft.timeFactor()));
                continue;
            }
            rows.add(Sql.row(
                    rejudgeId,
                    id,
                    draft.before().id,
                    null,
                    after.verdict,
                    after.score,
                    after.message,
                    after.staffMessage,
                    after.cases,
                    draft.timeFactor()));
            for (int position = 0; position < after.parts.size(); position++) {
                Judgement.Part part = after.parts.get(position);
                parts.add(Sql.row(rejudgeId, id, position, part.part(), part.verdict(), part.score()));
            }
        }
        Sql.executeForEach("""
                insert into proposals (rejudge_id, submission_id, before_id, kept_because, verdict, score, message,
                                       staff_message, cases, time_factor)
                values (?, ?, ?, ?, ?, ?, ?, ?, ?, ?) on conflict do nothing""", rows);
        Sql.executeForEach("insert into proposed_parts values (?, ?, ?, ?, ?, ?) on conflict do nothing", parts);
    }

    /** Lists all proposals in the order of their submissions. */
    List<Proposal> all() {
        return Sql.list(ALL, Proposals::read, rejudgeId);
    }

    private static Proposal read(ResultSet row) throws SQLException {
        String keptBecause = row.getString(6);
        Result.Mark before = Judgement.mark(row.getString(9), row.getBigDecimal(10), row.getString(11), row.getLong(7));
        return new Proposal(
                row.getLong(1),
                row.getLong(2),
                row.getString(3),
                row.getObject(4, Long.class),
                row.getString(5),
                before,
                keptBecause != null
                        ? before
                        : Judgement.mark(row.getString(12), row.getBigDecimal(13), row.getString(14), row.getLong(8)),
                keptBecause);
    }
}
