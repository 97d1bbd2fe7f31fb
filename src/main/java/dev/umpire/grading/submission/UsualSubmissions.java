package dev.umpire.grading.submission;

import dev.umpire.grading.GradingSettings;
import dev.umpire.grading.output.SentOutput;
import dev.umpire.grading.output.Target;
import dev.umpire.platform.ArrayQuery;
import dev.umpire.platform.ArrayQuery.Column;
import dev.umpire.platform.Batches;
import dev.umpire.platform.Environment;
import dev.umpire.platform.storage.ContentStore;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import javax.sql.DataSource;
import org.apache.commons.codec.digest.DigestUtils;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/**
 * Stores the usual submissions: small, new, judged outputs for attempts that are plainly open. All that are waiting
 * share one statement, where the {@link Ledger}'s own transaction takes eight round trips for each.
 *
 * <p>The statement never refuses. In any other case it stores nothing of that output, and the ledger decides.
 */
@Singleton
public final class UsualSubmissions {
    /** What was stored. */
    record Ids(long submission, long judgement) {}

    /** Its source and the name of that are null when no program came with the output. */
    @SuppressWarnings("ArrayRecordComponent") // Entries are never compared.
    private record Entry(
            long attemptId,
            boolean inCourse,
            Instant stamp,
            byte[] output,
            byte @Nullable [] source,
            @Nullable String sourceName,
            Judgement judgement) {}

    private static final Logger LOG = Logger.getLogger(UsualSubmissions.class);

    private static final List<Column<Entry>> COLUMNS = List.of(
            new Column<>("attempt", "int8", Entry::attemptId),
            new Column<>("in_course", "bool", Entry::inCourse),
            new Column<>("stamp", "timestamptz", Entry::stamp),
            new Column<>("output", "bytea", Entry::output),
            new Column<>("digest", "bytea", entry -> DigestUtils.sha256(entry.output())),
            new Column<>("source", "bytea", Entry::source),
            new Column<>("source_name", "text", Entry::sourceName),
            new Column<>("revision", "int8", entry -> entry.judgement().revisionId),
            new Column<>("verdict", "text", entry -> entry.judgement().verdict),
            new Column<>("score", "numeric", entry -> entry.judgement().score),
            new Column<>("message", "text", entry -> entry.judgement().message),
            new Column<>("staff_message", "text", entry -> entry.judgement().staffMessage),
            new Column<>("judged_at", "timestamptz", entry -> entry.judgement().judgedAt));

    /** It takes one output for an attempt, and passes over an attempt that is locked: waiting would hold up all. */
    private static final String STORE = """
            , fit as (
                select sent.*, a.account_id, length(output) + coalesce(length(source), 0) as size
                from (select distinct on (attempt) * from asked order by attempt, n) sent,
                lateral (select account_id from attempts a
                         where a.id = sent.attempt and not solved and abandoned_at is null
                           and tries_used + tries_held < tries and (expires_at is null or stamp <= expires_at)
                           and revision = (select published_revision_id from problems p where p.id = a.problem_id)
                           and not exists (select from submissions s
                                           where s.attempt_id = sent.attempt and s.digest = sent.digest)
                         for no key update skip locked) a
            ), taken as (
                select *, nextval('submissions_id_seq') as id
                from (select *, sum(size) over (partition by account_id, in_course) as added from fit) summed
                where added + coalesce((select case when in_course then course_bytes else bytes end
                                        from stored_bytes b where b.account_id = summed.account_id), 0) <= %d
            ), tried as (
                update attempts a set tries_used = tries_used + 1, solved = (verdict = 'AC')
                from taken where a.id = attempt
            ), charged as (
                insert into stored_bytes as used (account_id, bytes, course_bytes)
                select account_id, sum(case when in_course then 0 else size end), sum(case when in_course then size else 0 end)
                from taken group by account_id order by account_id
                on conflict (account_id) do update
                set bytes = used.bytes + excluded.bytes, course_bytes = used.course_bytes + excluded.course_bytes
            ), stored as (
                insert into submissions (id, account_id, attempt_id, submitted_at, digest, content_size, content_bytes,
                                         source_name, source_size, source_bytes)
                select id, account_id, attempt, stamp, digest, length(output), output, source_name, length(source), source
                from taken
            ), judged as (
                insert into judgements (submission_id, revision_id, is_current, verdict, score, message, staff_message,
                                        judged_at, hint_pending)
                select id, revision, true, verdict, score, message, staff_message, judged_at, verdict = 'WA' from taken
                returning submission_id, id
            )
            select n, submission_id, judged.id from taken join judged on submission_id = taken.id""";

    /** For any other lock, such as that on one account's stored bytes. In the ledger each then waits only for its own. */
    private static final Duration PATIENCE_FOR_LOCKS = Duration.ofMillis(500);

    private final DataSource database;
    private final ArrayQuery<Entry> statement;
    private final Batches<Entry, Optional<Ids>> batches = new Batches<>("submissions", this::storeAll);

    UsualSubmissions(DataSource database, Environment environment) {
        this.database = database;
        this.statement = new ArrayQuery<>(
                COLUMNS,
                STORE.replace(
                        "%d", Long.toString(GradingSettings.from(environment).storageLimit())),
                PATIENCE_FOR_LOCKS);
    }

    /** Whether it is worth a try, and small enough to be judged on a thread that others wait for. */
    public static boolean mayTake(Target target, SentOutput sent) {
        return !target.terms().doubtful()
                && target.publishedId() != null
                && (sent.source() != null || !target.terms().requireSource())
                && sent.size() <= ContentStore.MOST_BYTES_IN_ROW;
    }

    /** Never blocks. Completes once it is committed; empty when this was not the usual case after all. */
    CompletableFuture<Optional<Ids>> store(Target target, SentOutput sent, Judgement judgement) throws IOException {
        SentOutput.Source source = sent.source();
        return batches.ask(new Entry(
                target.attemptId(),
                target.terms().inCourse(),
                sent.at(),
                sent.output().readAll(),
                source == null ? null : source.text().readAll(),
                source == null ? null : source.name(),
                judgement));
    }

    /** Whatever made the statement fail, such as the same bytes committed meanwhile, must cost the others nothing. */
    private List<Optional<Ids>> storeAll(List<Entry> entries) {
        try {
            return statement.run(database, entries, row -> new Ids(row.getLong("submission_id"), row.getLong("id")));
        } catch (SQLException e) {
            LOG.warnf("A batch of outputs will be stored one by one: %s", e.getMessage());
            return Collections.nCopies(entries.size(), Optional.empty());
        }
    }
}
