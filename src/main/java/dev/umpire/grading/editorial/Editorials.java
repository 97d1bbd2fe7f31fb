package dev.umpire.grading.editorial;

import dev.umpire.account.Caller;
import dev.umpire.contest.ContestSpoilers;
import dev.umpire.grading.attempt.SolvedParts;
import dev.umpire.platform.Queries;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.Transactions;
import dev.umpire.problem.Outline;
import dev.umpire.problem.Owners;
import dev.umpire.problem.Problems;
import dev.umpire.problem.ShownRevision;
import dev.umpire.problem.revision.StoredFile;
import dev.umpire.problemformat.statement.Editorial;
import dev.umpire.problemformat.statement.PublicFile;
import jakarta.inject.Singleton;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Gives a problem's editorial to those who may read it. */
@Singleton
public record Editorials(Problems problems, Owners owners, ContestSpoilers contests) {
    /** It names no contest, since a contest's problems are a secret until its start. */
    public static final String RULE =
            "The editorial is shown once you have solved the problem or your contest with it has"
                    + " closed for everybody, and never while a contest that lists it is open or still to come.";

    private static final String WORK_IN_CONTEST = """
            select from attempts where participant_id = ?1 and contest_id = ?2
            union all select from submissions where participant_id = ?1 and contest_id = ?2""";

    /**
     * Returns the revision that the caller is shown, or refuses with 404 if that has no editorial.
     *
     * @param revision a query parameter
     */
    public ShownRevision withEditorial(Caller caller, String slug, @Nullable String revision) {
        ShownRevision shown = problems.shown(Optional.of(caller), slug, revision);
        if (!shown.outline().hasEditorial()) {
            throw Refusal.notFound(slug + " has no editorial.");
        }
        return shown;
    }

    public boolean mayRead(Caller caller, ShownRevision shown) {
        long problemId = shown.outline().problemId();
        return owners.owns(caller, problemId)
                || switch (contests.standing(caller, problemId, contestId -> tookPart(caller, contestId))) {
                    case IN_USE -> false;
                    case OVER -> true;
                    case UNCONCERNED -> Transactions.call(() -> SolvedParts.areAll(caller.participantId(), shown));
                };
    }

    private static boolean tookPart(Caller caller, long contestId) {
        return Transactions.call(() -> Queries.exists(WORK_IN_CONTEST, caller.participantId(), contestId));
    }

    /** Like {@link #withEditorial}, and refuses with 403 while the caller may not read it. */
    public Outline open(Caller caller, String slug, @Nullable String revision) {
        ShownRevision shown = withEditorial(caller, slug, revision);
        if (!mayRead(caller, shown)) {
            throw Refusal.forbidden(RULE);
        }
        return shown.outline();
    }

    public StoredFile image(Caller caller, String slug, @Nullable String revision, String name) {
        return problems.file(open(caller, slug, revision), PublicFile.Kind.EDITORIAL_IMAGE, name);
    }

    public StoredFile pdf(Caller caller, String slug, @Nullable String revision) {
        return problems.file(open(caller, slug, revision), PublicFile.Kind.EDITORIAL_PDF, Editorial.PDF_NAME);
    }
}
