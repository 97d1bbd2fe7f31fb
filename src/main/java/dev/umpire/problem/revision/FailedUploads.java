package dev.umpire.problem.revision;

import static java.util.Objects.requireNonNull;

import dev.umpire.account.Caller;
import dev.umpire.platform.Queries;
import dev.umpire.platform.Slugs;
import dev.umpire.problem.Problem;
import dev.umpire.problem.removal.ProblemEraser;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import jakarta.transaction.Transactional.TxType;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;

/** Removes a problem whose first upload fails its check, and keeps the report for its author. */
@Singleton
@Transactional(TxType.MANDATORY)
public final class FailedUploads {
    /** A form that failed its check, and can be continued. */
    public record Draft(String slug, int revision) {}

    private static final Duration KEPT_FOR = Duration.ofDays(30);
    private static final int MOST_OF_AN_ACCOUNT = 100;

    private final ProblemEraser eraser;
    private final InstantSource clock;

    FailedUploads(ProblemEraser eraser, InstantSource clock) {
        this.eraser = eraser;
        this.clock = clock;
    }

    /** Removes the locked problem if all its revisions have failed, unless a contest lists it already. */
    void removeIfAllFailed(Problem problem) {
        if (Revision.count("problemId = ?1 and status <> ?2", problem.id, CheckStatus.FAILED) > 0) {
            return;
        }
        List<FailedUpload> reports = Revision.<Revision>list("problemId", problem.id).stream()
                .map(revision -> reportOf(problem.slug, revision))
                .toList();
        if (eraser.eraseUnlessUsed(problem.id).isEmpty()) {
            reports.forEach(report -> forget(report.accountId, problem.slug));
            reports.forEach(report -> report.persist());
            reports.forEach(report -> prune(report.accountId));
        }
    }

    private static FailedUpload reportOf(String slug, Revision revision) {
        FailedUpload failed = new FailedUpload();
        failed.accountId = requireNonNull(revision.uploaderId);
        failed.slug = slug;
        failed.number = revision.number;
        failed.report = requireNonNull(revision.report);
        failed.form = revision.form;
        failed.createdAt = revision.createdAt;
        return failed;
    }

    private void prune(long accountId) {
        Queries.update("""
                delete from failed_uploads where created_at <= ?1
                    or id in (select id from failed_uploads where account_id = ?2 order by id desc offset ?3)""", oldest(), accountId, MOST_OF_AN_ACCOUNT);
    }

    private Instant oldest() {
        return clock.instant().minus(KEPT_FOR);
    }

    /** Drops the account's reports for a slug that it begins anew. */
    public void forget(long accountId, String slug) {
        FailedUpload.delete("accountId = ?1 and slug = ?2", accountId, slug);
    }

    Optional<FailedUpload> find(Caller caller, String slug, int number) {
        return Slugs.isValid(slug) && caller.isInstructor()
                ? FailedUpload.find(
                                "accountId = ?1 and slug = ?2 and number = ?3 and createdAt > ?4",
                                caller.accountId(),
                                slug,
                                number,
                                oldest())
                        .firstResultOptional()
                : Optional.empty();
    }

    List<Draft> draftsOf(Caller caller) {
        return Queries.hql(
                        Draft.class,
                        "select slug, number from FailedUpload where accountId = ?1 and form is not null and createdAt > ?2 order by id desc",
                        caller.accountId(),
                        oldest())
                .list();
    }
}
