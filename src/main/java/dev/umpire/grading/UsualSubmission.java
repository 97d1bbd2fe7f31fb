package dev.umpire.grading;

import dev.umpire.platform.Environment;
import dev.umpire.platform.storage.ContentStore;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.io.InputStream;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.ZoneOffset;
import java.util.Optional;
import javax.sql.DataSource;

/**
 * Stores the usual submission in one statement: a small, new, judged output for an attempt that is plainly open. That
 * is one round trip to the database where the {@link Ledger}'s own transaction takes eight.
 *
 * <p>The statement never refuses. In any other case it stores nothing, and the ledger decides.
 */
@Singleton
final class UsualSubmission {
    private static final String UNIQUE_VIOLATION = "23505";

    /** The update locks the attempt, and looks at its columns again if it had to wait. The rest follows from its row. */
    private static final String STORE = """
            with sent (attempt, stamp, digest, size, bytes, storage_limit, revision, verdict, score, message,
                       staff_message, judged_at) as (
                values (?::bigint, ?::timestamptz, ?::bytea, ?::bigint, ?::bytea, ?::bigint, ?::bigint, ?::text,
                        ?::numeric, ?::text, ?::text, ?::timestamptz)
            ), tried as (
                update attempts a set tries_used = tries_used + 1, solved = (sent.verdict = 'AC')
                from sent
                where a.id = sent.attempt
                  and not solved and abandoned_at is null and tries_used + tries_held < tries
                  and (expires_at is null or sent.stamp <= expires_at)
                  and exists (select from problems p where p.id = a.problem_id and p.published_revision_id = sent.revision)
                  and not exists (select from submissions s where s.attempt_id = a.id and s.digest = sent.digest)
                  and not exists (select from stored_bytes used
                                  where used.account_id = a.account_id and used.bytes + sent.size > sent.storage_limit)
                returning a.account_id
            ), charged as (
                insert into stored_bytes as used (account_id, bytes)
                select account_id, size from tried, sent
                on conflict (account_id) do update set bytes = used.bytes + excluded.bytes
            ), stored as (
                insert into submissions (account_id, attempt_id, submitted_at, digest, content_size, content_bytes)
                select account_id, attempt, stamp, digest, size, bytes from tried, sent
                returning id
            )
            insert into judgements (submission_id, revision_id, is_current, verdict, score, message, staff_message,
                                    judged_at, hint_pending)
            select id, revision, true, verdict, score, message, staff_message, judged_at, verdict = 'WA' from stored, sent
            returning submission_id, id""";

    private final DataSource database;
    private final long storageLimit;

    UsualSubmission(DataSource database, Environment environment) {
        this.database = database;
        this.storageLimit = GradingSettings.from(environment).storageLimit();
    }

    /** Gives the id of the committed submission, and the judgement its own; empty when this is not the usual case. */
    Optional<Long> store(Target target, SentOutput sent, Judgement judgement) throws IOException {
        if (sent.source() != null || sent.size() > ContentStore.MOST_BYTES_IN_ROW) {
            return Optional.empty();
        }
        byte[] bytes;
        try (InputStream output = sent.output().open()) {
            bytes = output.readAllBytes();
        }
        byte[] digest = sent.digest();
        try (Connection connection = database.getConnection();
                PreparedStatement statement = connection.prepareStatement(STORE)) {
            statement.setLong(1, target.attemptId());
            statement.setObject(2, sent.at().atOffset(ZoneOffset.UTC));
            statement.setBytes(3, digest);
            statement.setLong(4, bytes.length);
            statement.setBytes(5, bytes);
            statement.setLong(6, storageLimit);
            statement.setLong(7, judgement.revisionId);
            statement.setString(8, judgement.verdict.name());
            statement.setBigDecimal(9, judgement.score);
            statement.setString(10, judgement.message);
            statement.setString(11, judgement.staffMessage);
            statement.setObject(12, judgement.judgedAt.atOffset(ZoneOffset.UTC));
            try (ResultSet row = statement.executeQuery()) {
                if (!row.next()) {
                    return Optional.empty();
                }
                judgement.id = row.getLong("id");
                return Optional.of(row.getLong("submission_id"));
            }
        } catch (SQLException e) {
            // The same bytes were committed while this statement waited for the attempt.
            if (UNIQUE_VIOLATION.equals(e.getSQLState())) {
                return Optional.empty();
            }
            throw new IOException(e);
        }
    }
}
