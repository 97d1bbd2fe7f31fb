package dev.umpire.grading.output;

import dev.umpire.contest.Feedback;
import dev.umpire.contest.LostProblems;
import dev.umpire.grading.Access;
import dev.umpire.grading.JudgingRevision;
import dev.umpire.platform.ArrayQuery;
import dev.umpire.platform.Batches;
import dev.umpire.platform.Transactions;
import dev.umpire.platform.storage.Content;
import dev.umpire.problem.Outline;
import dev.umpire.problem.PartOutline;
import dev.umpire.problem.Problems;
import jakarta.inject.Singleton;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;

/** Finds the {@link Target} of an attempt. It is on the way of every submission, so it is one plain statement, which requests share. */
@Singleton
public final class Targets {
    private record Wanted(long accountId, long attemptId) {}

    private static final String SELECT = """
            select n, a.id, a.part, c.revision_id, a.trial_revision_id is not null as trial,
                   p.published_revision_id as published_id, %s as judging_id,
                   c.answer_size, c.answer_bytes, c.answer_chunks, a.contest_id, k.slug as contest, a.by_staff,
                   coalesce(k.feedback, 'HINTS') as feedback, k.require_source, k.course_id is not null as in_course,
                   case when a.contest_id is null
                        then exists (select from members m join contests own on own.course_id = m.course_id
                                     join contest_problems listed on listed.contest_id = own.id
                                     where m.account_id = a.account_id and m.seat = 'STUDENT'
                                       and listed.problem_id = a.problem_id)
                        else not a.by_staff and (k.starts_at > a.opened_at or %s)
                   end as doubtful
            from asked, lateral (select * from attempts where id = asked.attempt and account_id = asked.account limit 1) a
            join cases c on c.id = a.case_id join problems p on p.id = a.problem_id
            left join contests k on k.id = a.contest_id""".formatted(JudgingRevision.ID, LostProblems.IS_UNLISTED);

    private static final ArrayQuery<Wanted> ROWS = new ArrayQuery<>(
            List.of(
                    new ArrayQuery.Column<>("account", "int8", Wanted::accountId),
                    new ArrayQuery.Column<>("attempt", "int8", Wanted::attemptId)),
            SELECT);

    private record Row(
            long attemptId,
            String part,
            long caseRevisionId,
            boolean trial,
            long publishedId,
            @Nullable Long judgingId,
            Content answer,
            Target.Terms terms) {}

    private final DataSource database;
    private final Problems problems;
    private final Batches<Wanted, Optional<Target>> batches = new Batches<>("targets", this::lookUp);

    Targets(DataSource database, Problems problems) {
        this.database = database;
        this.problems = problems;
    }

    /** Refuses with 404 unless the attempt belongs to the account. */
    public Target of(long accountId, long attemptId) {
        try {
            return lookUp(List.of(new Wanted(accountId, attemptId)))
                    .get(0)
                    .orElseThrow(() -> Access.noAttempt(attemptId));
        } catch (SQLException e) {
            throw new IllegalStateException("Could not read attempt " + attemptId, e);
        }
    }

    /** The same without blocking. */
    CompletableFuture<Target> find(long accountId, long attemptId) {
        return batches.ask(new Wanted(accountId, attemptId))
                .thenApply(found -> found.orElseThrow(() -> Access.noAttempt(attemptId)));
    }

    /** An outline may have to be loaded, so the targets are made here and not by those who wait for them. */
    private List<Optional<Target>> lookUp(List<Wanted> wanted) throws SQLException {
        return select(wanted).stream().map(row -> row.map(this::target)).toList();
    }

    private Target target(Row row) {
        Long known = row.judgingId();
        Outline first =
                problems.outline(known != null ? known : Transactions.call(() -> JudgingRevision.of(row.attemptId())));
        Outline origin = problems.outline(row.caseRevisionId());
        Outline judging = first.modes().contains(origin.modeOfAttempts())
                        && first.part(row.part()).isPresent()
                ? first
                : origin;
        PartOutline part = judging.part(row.part()).orElseThrow();
        return new Target(
                row.attemptId(),
                judging,
                part,
                origin.part(row.part()).filter(part::hasCasesOf).isPresent() ? row.answer() : null,
                row.trial() ? null : row.publishedId(),
                row.terms());
    }

    private List<Optional<Row>> select(List<Wanted> wanted) throws SQLException {
        return ROWS.run(
                database,
                wanted,
                row -> new Row(
                        row.getLong("id"),
                        row.getString("part"),
                        row.getLong("revision_id"),
                        row.getBoolean("trial"),
                        row.getLong("published_id"),
                        row.getObject("judging_id", Long.class),
                        Content.read(row, "answer"),
                        new Target.Terms(
                                row.getLong("contest_id"),
                                row.getString("contest"),
                                row.getBoolean("in_course"),
                                row.getBoolean("by_staff"),
                                Feedback.valueOf(row.getString("feedback")),
                                row.getBoolean("require_source"),
                                row.getBoolean("doubtful"))));
    }
}
