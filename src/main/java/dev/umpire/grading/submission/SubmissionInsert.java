package dev.umpire.grading.submission;

import dev.umpire.grading.StorageQuota;
import dev.umpire.grading.attempt.AttemptStatus;
import dev.umpire.grading.attempt.Target;
import dev.umpire.platform.ArrayQuery;
import dev.umpire.platform.ArrayQuery.Column;
import dev.umpire.platform.storage.Content;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;

/**
 * The one statement that stores a batch of submissions with their judgements, tries and charges. It holds no rules. It
 * only finds earlier submissions of the same bytes, and passes over a row whose attempt or problem has changed since it
 * was read.
 */
final class SubmissionInsert {
    /**
     * One submission, with its contents ready for its row.
     *
     * @param status what its attempt is to become; null for a program, and for a submission that is refused
     */
    record Row(
            NewSubmission entry,
            Content content,
            @Nullable Content source,
            @Nullable AttemptStatus status) {}

    /**
     * The id of a new or an earlier submission. The other numbers are 0 for an earlier one.
     *
     * @param judgementId 0 as well when it is pending
     * @param bytesUsed the sender's new total for the submission's purpose
     */
    record Stored(long id, boolean isNew, long judgementId, long bytesUsed, long transactionId) {}

    private static final List<Column<Row>> COLUMNS = List.of(
            entry("account", "int8", entry -> entry.sent().sender().accountId()),
            entry("stamp", "timestamptz", entry -> entry.sent().at()),
            entry("digest", "bytea", entry -> entry.sent().content().digest()),
            entry("size", "int8", entry -> entry.sent().size()),
            entry("retry_key", "text", entry -> entry.sent().retryKey()),
            entry("purpose", "text", NewSubmission::purpose),
            entry("kind", "text", entry -> entry.kind().name()),
            entry("attempt", "int8", entry -> entry.kind().attemptId()),
            entry("part", "text", entry -> entry.kind().part()),
            entry("language", "text", entry -> entry.kind().language()),
            entry("participant", "int8", entry -> entry.placement().participantId()),
            entry("problem", "int8", entry -> entry.placement().problemId()),
            entry("contest", "int8", entry -> entry.placement().contestId()),
            entry("trial_revision", "int8", entry -> entry.placement().trialRevisionId()),
            entry("by_staff", "bool", entry -> entry.placement().byStaff()),
            of(Row::content, "content_size", "int8", Content::size),
            of(Row::content, "content_bytes", "bytea", Content::bytesInRow),
            of(Row::content, "content_chunks", "uuid", Content::chunks),
            of(row -> row.entry().sent().source(), "source_name", "text", NewSubmission.Source::name),
            of(Row::source, "source_size", "int8", Content::size),
            of(Row::source, "source_bytes", "bytea", Content::bytesInRow),
            of(Row::source, "source_chunks", "uuid", Content::chunks),
            version("attempt_version", Target.Versions::attempt),
            version("problem_version", Target.Versions::problem),
            of(Row::status, "tries_used", "int4", AttemptStatus::triesUsed),
            of(Row::status, "tries_held", "int4", AttemptStatus::triesHeld),
            of(Row::status, "solved", "bool", AttemptStatus::solved),
            of(Row::status, "abandoned_at", "timestamptz", AttemptStatus::abandonedAt),
            judgement("revision", "int8", judgement -> judgement.revisionId),
            judgement("verdict", "text", judgement -> judgement.verdict),
            judgement("score", "numeric", judgement -> judgement.score),
            judgement("message", "text", judgement -> judgement.message),
            judgement("staff_message", "text", judgement -> judgement.staffMessage),
            judgement("judged_at", "timestamptz", judgement -> judgement.judgedAt),
            judgement("hint_pending", "bool", judgement -> judgement.hintPending));

    private static final String SQL = """
            , checked as (
                select *, (select id from submissions s where s.attempt_id = attempt and s.digest = asked.digest) as earlier
                from asked
            ), tried as (
                update attempts a
                set tries_used = c.tries_used, tries_held = c.tries_held, solved = c.solved, abandoned_at = c.abandoned_at
                from checked c
                where a.id = c.attempt and c.earlier is null and c.solved is not null and a.xmin = c.attempt_version
                  and c.problem_version = (select xmin from problems where id = c.problem)
                returning c.n
            ), taken as (
                select *, nextval('submissions_id_seq') as id,
                       case when verdict is not null then nextval('judgements_id_seq') end as judgement
                from checked where attempt is null or n = any (array(table tried))
            ), charged as (
                %s
            ), stored as (
                insert into submissions (id, kind, account_id, participant_id, problem_id, contest_id, trial_revision_id,
                                         by_staff, attempt_id, part, language, retry_key, submitted_at, digest, content_size,
                                         content_bytes, content_chunks, source_name, source_size, source_bytes, source_chunks)
                select id, kind, account, participant, problem, contest, trial_revision,
                       by_staff, attempt, part, language, retry_key, stamp, digest, content_size,
                       content_bytes, content_chunks, source_name, source_size, source_bytes, source_chunks
                from taken
            ), judged as (
                insert into judgements (id, submission_id, revision_id, is_current, verdict, score, message, staff_message,
                                        judged_at, hint_pending)
                select judgement, id, revision, true, verdict, score, message, staff_message, judged_at, hint_pending
                from taken where judgement is not null
            )
            select n, id, true, judgement, case purpose when 'OTHER' then bytes else course_bytes end, pg_current_xact_id()
            from taken join charged on account_id = account
            union all select n, earlier, false, null, null, null from checked where earlier is not null""".formatted(StorageQuota.chargeSql("taken"));

    private static final ArrayQuery<Row> QUERY = new ArrayQuery<>(COLUMNS, SQL);

    private SubmissionInsert() {}

    /**
     * No two rows may have the same sender. The result is empty for a row that was refused or passed over.
     *
     * @param lockTimeout holds until the transaction ends; zero for none
     */
    static List<Optional<Stored>> run(DataSource database, List<Row> rows, Duration lockTimeout) throws SQLException {
        return QUERY.run(
                database,
                rows,
                lockTimeout,
                row -> new Stored(row.getLong(2), row.getBoolean(3), row.getLong(4), row.getLong(5), row.getLong(6)));
    }

    private static Column<Row> entry(String name, String type, Function<NewSubmission, @Nullable Object> value) {
        return of(Row::entry, name, type, value);
    }

    private static Column<Row> judgement(String name, String type, Function<Judgement, @Nullable Object> value) {
        return of(row -> row.entry().judgement(), name, type, value);
    }

    private static Column<Row> version(String name, Function<Target.Versions, Long> value) {
        return of(row -> row.entry().target(), name, "xid", (Target target) -> value.apply(target.versions()));
    }

    /** A column from a piece of the row. It is null where the row lacks that piece. */
    private static <P> Column<Row> of(
            Function<Row, @Nullable P> piece, String name, String type, Function<P, @Nullable Object> value) {
        return new Column<>(name, type, row -> {
            P present = piece.apply(row);
            return present == null ? null : value.apply(present);
        });
    }
}
