package dev.umpire.problem.revision;

import dev.umpire.platform.Queries;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The revisions that keep the scoring of {@link Dialect#FIRST_RELEASE}, and what is wrong with it for each.
 */
final class FirstReleaseRevisions {
    private FirstReleaseRevisions() {}

    static boolean includes(long revisionId) {
        return Queries.exists("select from first_release_revisions where revision_id = ?1", revisionId);
    }

    /** Returns the id of an unreviewed revision, preferring published ones. */
    static Optional<Long> nextToReview() {
        return Queries.select(Long.class, """
                        select f.revision_id
                        from first_release_revisions f left join problems p on p.published_revision_id = f.revision_id
                        where not f.reviewed order by p.id nulls last, f.revision_id desc limit 1""").uniqueResultOptional();
    }

    /** Returns false if another node has already reviewed the revision. */
    static boolean markReviewed(long revisionId, @Nullable String fault) {
        String sql =
                "update first_release_revisions set reviewed = true, fault = nullif(?2, '') where revision_id = ?1 and not reviewed";
        return Queries.update(sql, revisionId, fault == null ? "" : fault) > 0;
    }

    /** What its owners are told; null unless its scoring is known to be wrong. */
    static @Nullable String warningOf(long revisionId) {
        return Queries.select(
                        String.class,
                        "select fault from first_release_revisions where revision_id = ?1 and fault is not null",
                        revisionId)
                .uniqueResultOptional()
                .orElse(null);
    }
}
