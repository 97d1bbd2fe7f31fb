package dev.umpire.problem.revision;

import dev.umpire.account.Caller;
import dev.umpire.platform.Transactions;
import dev.umpire.platform.http.Page;
import dev.umpire.platform.http.Paging;
import dev.umpire.platform.storage.Content;
import dev.umpire.problem.Owners;
import dev.umpire.problem.Problem;
import dev.umpire.problem.ProblemHidden;
import dev.umpire.problem.Problems;
import dev.umpire.problem.Visibility;
import dev.umpire.problem.form.SimpleProblem;
import dev.umpire.problemformat.Finding;
import jakarta.enterprise.event.Event;
import jakarta.inject.Singleton;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What owners do with the revisions of their problems. */
@Singleton
public record Revisions(
        Owners owners,
        Problems problems,
        OldInputWarnings oldInputs,
        FailedUploads failures,
        GradeForecasts grades,
        Event<RevisionReplacing> replacements,
        Event<ProblemHidden> hidings,
        Event<RevisionPublished> publications,
        InstantSource clock) {
    /** A request to publish; without a visibility, the problem's stays as it was. */
    public record Publication(@Nullable String visibility) {}

    /**
     * A problem as its owners list it.
     *
     * @param published the number of that revision, or null
     * @param latest the number of the newest revision
     * @param warning null unless the published revision is known to give wrong points
     */
    public record OwnProblem(
            String slug,
            Visibility visibility,
            @Nullable Integer published,
            int latest,
            @Nullable String warning,
            boolean archived) {}

    /**
     * A revision with all that its page needs, read at one moment.
     *
     * @param problem null if it was a first upload that failed, so that there is no problem
     * @param form null unless the package was made from one
     */
    public record Detail(
            RevisionView view,
            @Nullable Problem problem,
            @Nullable SimpleProblem form) {}

    public Page<OwnProblem> ownProblems(Caller caller, Paging paging) {
        caller.requireInstructor("own problems");
        return Transactions.call(() -> Page.of(owners.ownedBy(caller, paging), paging.size(), problem -> problem.id)
                .map(problem -> new OwnProblem(
                        problem.slug,
                        problem.visibility,
                        problem.publishedRevisionId == null
                                ? null
                                : problems.outline(problem.publishedRevisionId).revision(),
                        problem.nextRevisionNumber() - 1,
                        problem.publishedRevisionId == null
                                ? null
                                : FirstReleaseRevisions.warningOf(problem.publishedRevisionId),
                        problem.archived)));
    }

    /** Newest first. */
    public Page<RevisionView> list(Caller caller, String slug, Paging paging) {
        Problem problem = owners.toRead(caller, slug);
        int before = (int) Math.min(Integer.MAX_VALUE, paging.cursorOr(Integer.MAX_VALUE));
        return Transactions.call(() -> {
            List<Revision> rows = Revision.<Revision>find(
                            "problemId = ?1 and number < ?2 order by number desc", problem.id, before)
                    .range(0, paging.size())
                    .list();
            return Page.of(rows, paging.size(), revision -> revision.number)
                    .map(revision -> RevisionView.of(problem, revision, StoredReport.NONE));
        });
    }

    /** The number of the problem's newest revision, or 0 if the slug is free. */
    public int newest(Caller caller, String slug) {
        return Transactions.call(() ->
                Problem.named(slug).isEmpty() ? 0 : owners.toRead(caller, slug).nextRevisionNumber() - 1);
    }

    public RevisionView get(Caller caller, String slug, int number) {
        return detail(caller, slug, number).view();
    }

    public Detail detail(Caller caller, String slug, int number) {
        Optional<Problem> owned = owners.owned(caller, slug);
        Optional<Revision> stored =
                owned.flatMap(problem -> Transactions.call(() -> Revision.numbered(problem, number)));
        if (stored.isEmpty()) {
            // Its check may have failed, and removed the problem, at any moment until now.
            return Transactions.call(() -> failures.find(caller, slug, number))
                    .map(failed -> new Detail(RevisionView.of(failed, caller.username()), null, formIn(failed.form)))
                    .orElseThrow(() -> owned.isEmpty() ? Owners.notOwned(slug) : Revision.absent(slug, number));
        }
        Problem problem = owned.orElseThrow();
        Revision revision = stored.get();
        StoredReport report = reportOf(problem, revision);
        return Transactions.call(() ->
                new Detail(RevisionView.of(problem, revision, report), problem, formIn(Revision.formOf(revision.id))));
    }

    private static @Nullable SimpleProblem formIn(@Nullable String json) {
        return json == null ? null : SimpleProblem.read(json);
    }

    /** The caller's forms whose first check failed, the newest first. */
    public List<FailedUploads.Draft> drafts(Caller caller) {
        return Transactions.call(() -> failures.draftsOf(caller));
    }

    /** Puts warnings of what publishing would do before the stored report. They change as students work, so none is stored. */
    private StoredReport reportOf(Problem problem, Revision revision) {
        StoredReport stored = StoredReport.read(revision.report);
        Long publishedId = problem.publishedRevisionId;
        if (publishedId == null || publishedId == revision.id || revision.status != CheckStatus.PASSED) {
            return stored;
        }
        List<Finding> findings = new ArrayList<>();
        Transactions.call(() -> grades.warnings(problems.outline(publishedId), problems.outline(revision.id)))
                .forEach(warning -> findings.add(new Finding(Finding.Level.WARNING, ".", warning)));
        findings.addAll(oldInputs.warnings(problem, publishedId, revision));
        findings.addAll(stored.findings());
        return new StoredReport(findings, stored.solutions(), stored.runs());
    }

    /** The zip as it was uploaded. */
    public Content archive(Caller caller, String slug, int number) {
        Problem problem = owners.toRead(caller, slug);
        return Transactions.call(() -> Revision.of(problem, number).archive);
    }

    /** Returns the form that the package was made from. Empty for an uploaded zip. */
    public Optional<SimpleProblem> form(Caller caller, String slug, int number) {
        return Optional.ofNullable(detail(caller, slug, number).form());
    }

    public RevisionView publish(Caller caller, String slug, int number, Publication request) {
        RevisionView published = Transactions.call(() -> {
            Problem problem = owners.toChange(caller, slug);
            String label = request.visibility();
            Revision revision = Revision.of(problem, number);
            Visibility visibility = label == null
                    ? problems.defaultVisibility(problem, revision, clock.instant())
                    : Visibility.parse(label);
            revision.requirePassed(slug);
            // A contest that loses the problem now, or had lost it until now, keeps the revision that it had.
            if (visibility != Visibility.PUBLIC) {
                problem.hide(caller, hidings);
            }
            problem.publish(revision, caller, clock.instant(), replacements);
            problem.visibility = visibility;
            return RevisionView.of(problem, revision);
        });
        publications.fire(new RevisionPublished(slug));
        return published;
    }
}
