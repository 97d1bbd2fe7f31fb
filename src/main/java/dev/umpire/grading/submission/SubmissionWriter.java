package dev.umpire.grading.submission;

import dev.umpire.grading.Outdated;
import dev.umpire.grading.StorageQuota;
import dev.umpire.grading.attempt.Target;
import dev.umpire.platform.Batches;
import dev.umpire.platform.Saved;
import dev.umpire.platform.Transactions;
import dev.umpire.platform.storage.ContentStore;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import javax.sql.DataSource;
import org.apache.commons.lang3.concurrent.BasicThreadFactory;
import org.jboss.logging.Logger;

/**
 * Stores submissions of every kind. A batch is one transaction, and gives each submission its id or its refusal.
 *
 * <p>All that are waiting share a batch. One that would hold up the others is a batch of one, on another thread: a large
 * submission, a second one from the same sender, and each of a batch that failed or met a lock.
 */
@Singleton
public final class SubmissionWriter {
    private static final Logger LOG = Logger.getLogger(SubmissionWriter.class);

    /** Well under PostgreSQL's deadlock timeout, so that a shared batch gives way and never makes another fail. */
    private static final Duration SHARED_LOCK_TIMEOUT = Duration.ofMillis(200);

    private static final int THREADS_FOR_BATCHES_OF_ONE = 8;

    private final DataSource database;
    private final ContentStore contents;
    private final StorageQuota quota;
    private final ResultEvents events;
    private final Batches<NewSubmission, CompletableFuture<SubmissionInsert.Stored>> batches =
            new Batches<>("submissions", this::writeShared);

    /** Not the request workers, since all of those may be waiting for this writer. */
    private final Executor singles = Executors.newFixedThreadPool(
            THREADS_FOR_BATCHES_OF_ONE,
            BasicThreadFactory.builder()
                    .namingPattern("submission-%d")
                    .daemon(true)
                    .build());

    SubmissionWriter(DataSource database, ContentStore contents, StorageQuota quota, ResultEvents events) {
        this.database = database;
        this.contents = contents;
        this.quota = quota;
        this.events = events;
    }

    /**
     * Never blocks. After the commit, it gives the submission's id, or that of an earlier one with the same bytes for the
     * same attempt. It fails with a {@link dev.umpire.platform.Refusal} or with {@link Outdated} when nothing was stored.
     */
    @SuppressWarnings("FutureReturnValueIgnored") // The batch answers with a future, which is composed.
    public CompletableFuture<Saved<Long>> add(NewSubmission entry) {
        CompletableFuture<SubmissionInsert.Stored> written = entry.sent().size() > ContentStore.MOST_BYTES_IN_ROW
                ? writeAlone(entry)
                : batches.ask(entry).thenCompose(Function.identity());
        return written.thenApply(stored -> {
            Judgement judgement = entry.judgement();
            if (stored.isNew()) {
                if (judgement != null) {
                    judgement.id = stored.judgementId();
                }
                events.stored(
                        stored.id(),
                        entry.kind(),
                        entry.placement(),
                        entry.sent().at(),
                        judgement,
                        stored.transactionId());
            }
            return new Saved<>(stored.id(), stored.isNew());
        });
    }

    private CompletableFuture<SubmissionInsert.Stored> writeAlone(NewSubmission entry) {
        return CompletableFuture.completedFuture(entry)
                .thenComposeAsync(
                        one -> Transactions.call(() -> write(List.of(one), Duration.ZERO))
                                .get(0),
                        singles);
    }

    List<CompletableFuture<SubmissionInsert.Stored>> writeShared(List<NewSubmission> waiting) {
        Set<Long> senders = new HashSet<>();
        List<NewSubmission> batch = new ArrayList<>();
        boolean[] inBatch = new boolean[waiting.size()];
        for (int i = 0; i < inBatch.length; i++) {
            inBatch[i] = senders.add(waiting.get(i).sent().sender().accountId());
            if (inBatch[i]) {
                batch.add(waiting.get(i));
            }
        }
        Iterator<CompletableFuture<SubmissionInsert.Stored>> results =
                writeTogether(batch).iterator();
        List<CompletableFuture<SubmissionInsert.Stored>> answers = new ArrayList<>();
        for (int i = 0; i < inBatch.length; i++) {
            answers.add(inBatch[i] ? results.next() : writeAlone(waiting.get(i)));
        }
        return answers;
    }

    private List<CompletableFuture<SubmissionInsert.Stored>> writeTogether(List<NewSubmission> batch) {
        AtomicBoolean committing = new AtomicBoolean();
        try {
            return Transactions.call(() -> {
                List<CompletableFuture<SubmissionInsert.Stored>> results = write(batch, SHARED_LOCK_TIMEOUT);
                committing.set(true);
                return results;
            });
        } catch (RuntimeException e) {
            // A commit that was not confirmed may have happened, and a retry could then store a program twice.
            if (committing.get()) {
                throw e;
            }
            LOG.debugf("A batch of submissions is retried one by one: %s", e);
            return batch.stream().map(this::writeAlone).toList();
        }
    }

    /** Gives futures that have completed. It throws, for a rollback, when something that it has written must not stay. */
    private List<CompletableFuture<SubmissionInsert.Stored>> write(List<NewSubmission> batch, Duration lockTimeout)
            throws IOException, SQLException {
        List<SubmissionInsert.Row> rows = new ArrayList<>();
        for (NewSubmission entry : batch) {
            NewSubmission.Source source = entry.sent().source();
            Target target = entry.target();
            rows.add(new SubmissionInsert.Row(
                    entry,
                    contents.store(entry.sent().content().bytes().open()),
                    source == null ? null : contents.store(source.text().bytes().open()),
                    target == null || entry.refusal().isPresent() ? null : entry.statusAfter(target)));
        }
        List<Optional<SubmissionInsert.Stored>> stored = SubmissionInsert.run(database, rows, lockTimeout);
        List<CompletableFuture<SubmissionInsert.Stored>> results = new ArrayList<>();
        for (int i = 0; i < rows.size(); i++) {
            results.add(finish(rows.get(i), stored.get(i)));
        }
        return results;
    }

    private CompletableFuture<SubmissionInsert.Stored> finish(
            SubmissionInsert.Row row, Optional<SubmissionInsert.Stored> stored) {
        NewSubmission entry = row.entry();
        if (stored.isPresent() && stored.get().isNew()) {
            quota.requireRoom(stored.get().bytesUsed(), entry.purpose());
            entry.alsoWrite().accept(stored.get().id());
        } else {
            contents.delete(row.content());
            Optional.ofNullable(row.source()).ifPresent(contents::delete);
        }
        return stored.map(CompletableFuture::completedFuture)
                .orElseGet(() -> CompletableFuture.failedFuture(
                        entry.refusal().map(RuntimeException.class::cast).orElseGet(Outdated::new)));
    }
}
