package dev.umpire.grading;

import dev.umpire.contest.Feedback;
import dev.umpire.platform.storage.Content;
import dev.umpire.problem.Outline;
import dev.umpire.problem.Problems;
import jakarta.inject.Singleton;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import javax.sql.DataSource;

/** Finds the {@link Target} of an attempt. It is on the way of every submission, so it is one plain SQL statement. */
@Singleton
public final class Targets {
    private static final String SELECT = """
            select a.part, c.revision_id, a.trial_revision_id is not null as trial,
                   coalesce(a.trial_revision_id, p.published_revision_id) as judging_id,
                   c.answer_size, c.answer_bytes, c.answer_chunks, a.contest_id, k.slug as contest, a.by_staff,
                   coalesce(k.feedback, 'HINTS') as feedback, k.require_source,
                   case when a.contest_id is null
                        then exists (select from members m join contests own on own.course_id = m.course_id
                                     join contest_problems listed on listed.contest_id = own.id
                                     where m.account_id = a.account_id and m.seat = 'STUDENT'
                                       and listed.problem_id = a.problem_id)
                        else not a.by_staff and (k.starts_at > a.opened_at or not exists (
                                 select from contest_problems where contest_id = k.id and problem_id = a.problem_id))
                   end as doubtful
            from attempts a join cases c on c.id = a.case_id join problems p on p.id = a.problem_id
            left join contests k on k.id = a.contest_id
            where a.id = ? and a.account_id = ?""";

    private record Row(
            String part, long caseRevisionId, boolean trial, long judgingId, Content answer, Target.Terms terms) {}

    private final DataSource database;
    private final Problems problems;

    Targets(DataSource database, Problems problems) {
        this.database = database;
        this.problems = problems;
    }

    /** Refuses with 404 unless the attempt belongs to the account. */
    public Target of(long accountId, long attemptId) {
        Row row = select(accountId, attemptId);
        Outline first = problems.outline(row.judgingId());
        Outline origin = problems.outline(row.caseRevisionId());
        Outline judging = first.modes().contains(origin.modeOfAttempts())
                        && first.part(row.part()).isPresent()
                ? first
                : origin;
        return new Target(
                attemptId,
                judging,
                judging.part(row.part()).orElseThrow(),
                judging.revisionId() == row.caseRevisionId() ? row.answer() : null,
                row.trial() ? null : row.judgingId(),
                row.terms());
    }

    private Row select(long accountId, long attemptId) {
        try (Connection connection = database.getConnection();
                PreparedStatement statement = connection.prepareStatement(SELECT)) {
            statement.setLong(1, attemptId);
            statement.setLong(2, accountId);
            try (ResultSet row = statement.executeQuery()) {
                if (!row.next()) {
                    throw Access.noAttempt(attemptId);
                }
                return new Row(
                        row.getString("part"),
                        row.getLong("revision_id"),
                        row.getBoolean("trial"),
                        row.getLong("judging_id"),
                        Content.read(row, "answer"),
                        new Target.Terms(
                                row.getLong("contest_id"),
                                row.getString("contest"),
                                row.getBoolean("by_staff"),
                                Feedback.valueOf(row.getString("feedback")),
                                row.getBoolean("require_source"),
                                row.getBoolean("doubtful")));
            }
        } catch (SQLException e) {
            throw new IllegalStateException("Could not read attempt " + attemptId, e);
        }
    }
}
