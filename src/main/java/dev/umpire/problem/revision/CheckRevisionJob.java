package dev.umpire.problem.revision;

import dev.umpire.judge.Bytes;
import dev.umpire.platform.DataFolder;
import dev.umpire.platform.Environment;
import dev.umpire.platform.Scratch;
import dev.umpire.platform.Transactions;
import dev.umpire.platform.jobs.Job;
import dev.umpire.platform.storage.ContentStore;
import dev.umpire.problem.Problem;
import dev.umpire.problem.ProblemSettings;
import dev.umpire.problem.Toolchains;
import dev.umpire.problemformat.Finding;
import dev.umpire.verify.Progress;
import dev.umpire.verify.Report;
import dev.umpire.verify.Verifier;
import jakarta.inject.Singleton;
import jakarta.persistence.LockModeType;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicLong;
import org.jboss.logging.Logger;

/** Checks an uploaded revision, and gives it its status and report. */
@Singleton
@Job.Queued(name = "check-revision", urgency = Job.Urgency.REQUEST_WAITS)
public final class CheckRevisionJob implements Job {
    private static final Logger LOG = Logger.getLogger(CheckRevisionJob.class);

    /** A check uses every core. Two at once keep a slow package from blocking the rest, and leave workers for other jobs. */
    private static final int MOST_AT_ONCE = 2;

    /** Limits the retries of a package whose check crashes its worker. */
    private static final int MOST_STARTS = 5;

    private static final Duration PROGRESS_INTERVAL = Duration.ofMillis(250);

    private final Semaphore turns = new Semaphore(MOST_AT_ONCE);
    private final Toolchains toolchains;
    private final RevisionWriter writer;
    private final EarlierRevisions earlier;
    private final FailedUploads failures;
    private final ContentStore contents;
    private final DataFolder data;
    private final int seeds;

    CheckRevisionJob(
            Toolchains toolchains,
            RevisionWriter writer,
            EarlierRevisions earlier,
            FailedUploads failures,
            ContentStore contents,
            DataFolder data,
            Environment environment) {
        this.toolchains = toolchains;
        this.writer = writer;
        this.earlier = earlier;
        this.failures = failures;
        this.contents = contents;
        this.data = data;
        this.seeds = ProblemSettings.from(environment).checkSeeds();
    }

    @Override
    public boolean isObsolete(String key) {
        return Revision.isDeleted(Long.parseLong(key));
    }

    @Override
    public Optional<Duration> run(String key) throws InterruptedException {
        if (!turns.tryAcquire()) {
            return Optional.of(Duration.ofSeconds(1));
        }
        long id = Long.parseLong(key);
        try {
            Optional<Revision> revision = Transactions.call(() -> {
                Revision.update(
                        "checkStarts = checkStarts + 1 where id = ?1 and status = ?2", id, CheckStatus.CHECKING);
                return Revision.<Revision>findByIdOptional(id).filter(found -> found.status == CheckStatus.CHECKING);
            });
            if (revision.isPresent()) {
                check(revision.get());
            }
            return Optional.empty();
        } finally {
            turns.release();
        }
    }

    private void check(Revision revision) throws InterruptedException {
        String slug = Transactions.call(() -> Problem.<Problem>findById(revision.problemId).slug);
        CheckReuse reuse = new CheckReuse(earlier, slug, revision.number);
        Optional<String> obstacle = revision.checkStarts > MOST_STARTS
                ? Optional.of("It broke off " + MOST_STARTS + " times; the server's log has the cause.")
                : toolchains.sandboxed().defect();
        if (obstacle.isPresent()) {
            Finding finding =
                    Finding.error(".", "The server could not check this package. Tell its admin. " + obstacle.get());
            finish(revision.id, slug, new Verifier.Verification(Report.of(List.of(finding)), Optional.empty()), reuse);
            return;
        }
        try (Scratch scratch = Scratch.in(data)) {
            Bytes archive = () -> contents.open(revision.archive);
            // Only uploads are checked, and their toolchain is always the sandbox.
            Verifier verifier = new Verifier(toolchains.of(revision), seeds, progressOf(revision.id));
            finish(
                    revision.id,
                    slug,
                    verifier.verify(archive.saveAs(scratch.folder().resolve("package.zip")), scratch.folder(), reuse),
                    reuse);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Progress progressOf(long id) {
        AtomicLong due = new AtomicLong(System.nanoTime());
        return (step, done, total) -> {
            if (done == 0 || System.nanoTime() - due.get() >= 0) {
                due.set(System.nanoTime() + PROGRESS_INTERVAL.toNanos());
                Transactions.run(() -> Revision.update(
                        "progress = ?1 where id = ?2 and status = ?3",
                        Progress.describe(step, done, total),
                        id,
                        CheckStatus.CHECKING));
            }
        };
    }

    private void finish(long id, String slug, Verifier.Verification verification, CheckReuse reuse)
            throws InterruptedException {
        Report report = verification.report();
        CaseOrigins origins = report.passed()
                ? earlier.originsFor(slug, verification.problem().orElseThrow())
                : CaseOrigins.NONE;
        Transactions.call(() -> {
            // The problem comes first, as when it is deleted or uploaded to.
            Optional<Problem> ofFailure = report.passed() ? Optional.empty() : Problem.lockIfAny(slug);
            Revision revision = Revision.findById(id, LockModeType.PESSIMISTIC_WRITE);
            if (revision != null && revision.status == CheckStatus.CHECKING) {
                revision.progress = null;
                revision.report = reuse.toStore(report).write();
                revision.status = CheckStatus.FAILED;
                if (report.passed()) {
                    writer.pass(revision, slug, verification.problem().orElseThrow(), report.timeLimit(), origins);
                }
                LOG.infof("Revision %d of %s has %s its check", revision.number, slug, revision.status.label());
                ofFailure.ifPresent(failures::removeIfAllFailed);
            }
            return id;
        });
    }
}
