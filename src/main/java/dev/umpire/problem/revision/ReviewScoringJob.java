package dev.umpire.problem.revision;

import dev.umpire.judge.Bytes;
import dev.umpire.platform.DataFolder;
import dev.umpire.platform.Queries;
import dev.umpire.platform.Scratch;
import dev.umpire.platform.Transactions;
import dev.umpire.platform.jobs.Job;
import dev.umpire.platform.jobs.Jobs;
import dev.umpire.platform.storage.ContentStore;
import dev.umpire.problem.Problem;
import dev.umpire.problemformat.Findings;
import dev.umpire.problemformat.InvalidPackage;
import dev.umpire.problemformat.archive.PackageZip;
import dev.umpire.verify.ScoringReview;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Event;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jboss.logging.Logger;

/** Looks once at each of the {@link FirstReleaseRevisions}, and tells the owners of one that gives wrong points. */
@Singleton
@Job.Queued(name = "review-scoring", urgency = Job.Urgency.BACKGROUND)
public record ReviewScoringJob(ContentStore contents, DataFolder data, Event<ScoringFaultFound> faults) implements Job {
    private static final Logger LOG = Logger.getLogger(ReviewScoringJob.class);

    public void queueIfDue(@Observes StartupEvent event, Jobs jobs) {
        Transactions.run(() -> FirstReleaseRevisions.nextToReview().ifPresent(due -> jobs.add(this, "all")));
    }

    @Override
    public Optional<Duration> run(String key) {
        Optional<Revision> next = Transactions.call(
                () -> FirstReleaseRevisions.nextToReview().map(id -> Revision.<Revision>findById(id)));
        if (next.isEmpty()) {
            return Optional.empty();
        }
        Optional<String> fault = faultOf(next.get());
        Transactions.run(() -> store(next.get(), fault));
        return Optional.of(Duration.ZERO);
    }

    private Optional<String> faultOf(Revision revision) {
        Bytes archive = () -> contents.open(revision.archive);
        try (Scratch scratch = Scratch.in(data);
                PackageZip zip =
                        PackageZip.open(archive.saveAs(scratch.folder().resolve("package.zip")), new Findings())) {
            Path root = scratch.folder().resolve("package");
            zip.copyTo(root);
            return ScoringReview.faultOf(
                    root, StoredReport.read(revision.report).solutions());
        } catch (InvalidPackage e) {
            LOG.errorf("The stored package of revision %d is damaged: %s", revision.id, e.getMessage());
            return Optional.empty();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void store(Revision revision, Optional<String> fault) {
        Problem problem = Problem.findById(revision.problemId);
        String warning = fault.map(cause -> "Revision " + revision.number + " of " + problem.slug
                        + " gives wrong points. " + cause + " No grade has been changed. To repair it, "
                        + (revision.bundled
                                ? "change any file in its folder, restart the server,"
                                : "have it checked again or upload it anew, publish the new revision,")
                        + " and preview a rejudge.")
                .orElse(null);
        if (FirstReleaseRevisions.markReviewed(revision.id, warning)
                && warning != null
                && problem.isPublished(revision)) {
            LOG.warn(warning);
            List<Long> owners = Queries.hql(Long.class, "select accountId from Owner where problemId = ?1", problem.id)
                    .list();
            faults.fire(new ScoringFaultFound(problem.id, owners, warning));
        }
    }
}
