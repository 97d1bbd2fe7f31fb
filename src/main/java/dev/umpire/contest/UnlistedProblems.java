package dev.umpire.contest;

import static java.util.Objects.requireNonNullElse;

import dev.umpire.problem.Problem;
import io.quarkus.hibernate.orm.panache.Panache;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/**
 * Remembers the revision that counted for a problem when it was taken off a finished contest. Putting it back then
 * brings back the same grades, whatever has been published since.
 */
final class UnlistedProblems {
    private record Kept(long revisionId, Instant keptAt) {}

    private UnlistedProblems() {}

    /** Call it before the contest's problems become {@code next}, whose returning ones get their kept revisions. */
    static void carryOver(Contest contest, List<Contest.Listing> next, Instant now) {
        for (Contest.Listing listing : next) {
            if (!contest.lists(listing.problemId)) {
                take(contest, listing).ifPresent(kept -> listing.keep(kept.revisionId(), kept.keptAt()));
            }
        }
        for (Contest.Listing listing : contest.problems) {
            if (next.stream().noneMatch(stays -> stays.problemId == listing.problemId)
                    && (listing.keptRevisionId != null || contest.hasClosed(now))) {
                Optional.ofNullable(listing.keptRevisionId)
                        .or(() -> published(listing))
                        .ifPresent(revision -> remember(
                                contest, listing, new Kept(revision, requireNonNullElse(listing.keptAt, now))));
            }
        }
    }

    private static Optional<Long> published(Contest.Listing listing) {
        return Optional.ofNullable(Problem.<Problem>findById(listing.problemId).publishedRevisionId);
    }

    private static Optional<Kept> take(Contest contest, Contest.Listing listing) {
        return Panache.getSession()
                .createNativeQuery(
                        "delete from unlisted_problems where contest_id = ?1 and problem_id = ?2 returning revision_id, kept_at",
                        Kept.class)
                .setParameter(1, contest.id)
                .setParameter(2, listing.problemId)
                .uniqueResultOptional();
    }

    private static void remember(Contest contest, Contest.Listing listing, Kept kept) {
        Panache.getSession()
                .createNativeMutationQuery(
                        "insert into unlisted_problems (contest_id, problem_id, revision_id, kept_at) values (?1, ?2, ?3, ?4)")
                .setParameter(1, contest.id)
                .setParameter(2, listing.problemId)
                .setParameter(3, kept.revisionId())
                .setParameter(4, kept.keptAt())
                .executeUpdate();
    }
}
