package dev.umpire.problem.revision;

import static java.util.Objects.requireNonNullElse;

import dev.umpire.account.Account;
import dev.umpire.problem.Problem;
import dev.umpire.problem.Visibility;
import dev.umpire.problemformat.Finding;
import dev.umpire.verify.SolutionTable;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A revision as its owners see it.
 *
 * @param progress what its check is doing; null once that has ended
 * @param report empty until the check has ended, and in a list of revisions
 * @param uploadedBy null for a bundled one
 * @param visibility of the problem; null unless this revision is the published one
 * @param warning null unless it is known to give wrong points
 */
public record RevisionView(
        String problem,
        int revision,
        CheckStatus status,
        @Nullable String progress,
        List<Finding> report,
        SolutionTable solutions,
        boolean published,
        @Nullable Visibility visibility,
        @Nullable String uploadedBy,
        Instant uploadedAt,
        @Nullable String warning) {
    static RevisionView of(Problem problem, Revision revision, StoredReport report) {
        boolean published = problem.isPublished(revision);
        return new RevisionView(
                problem.slug,
                revision.number,
                revision.status,
                revision.status == CheckStatus.CHECKING
                        ? requireNonNullElse(revision.progress, "Waiting for a worker")
                        : null,
                report.findings(),
                report.solutions(),
                published,
                published ? problem.visibility : null,
                revision.uploaderId == null ? null : Account.<Account>findById(revision.uploaderId).username,
                revision.createdAt,
                FirstReleaseRevisions.warningOf(revision.id));
    }

    static RevisionView of(FailedUpload failed, String uploader) {
        StoredReport report = StoredReport.read(failed.report);
        return new RevisionView(
                failed.slug,
                failed.number,
                CheckStatus.FAILED,
                null,
                report.findings(),
                report.solutions(),
                false,
                null,
                uploader,
                failed.createdAt,
                null);
    }

    public static RevisionView of(Problem problem, Revision revision) {
        return of(problem, revision, StoredReport.read(revision.report));
    }

    public RevisionView with(List<Finding> otherReport, SolutionTable otherSolutions) {
        return new RevisionView(
                problem,
                revision,
                status,
                progress,
                otherReport,
                otherSolutions,
                published,
                visibility,
                uploadedBy,
                uploadedAt,
                warning);
    }
}
