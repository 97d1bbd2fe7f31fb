package dev.umpire.problem.revision;

import io.quarkus.hibernate.orm.panache.Panache;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The revisions that keep the scoring of {@link Dialect#FIRST_RELEASE}, and what is wrong with it for each. Call it in a
 * transaction.
 */
final class FirstReleaseRevisions {
    private FirstReleaseRevisions() {}

    static boolean includes(long revisionId) {
        return !Panache.getSession()
                .createNativeQuery("select revision_id from first_release_revisions where revision_id = ?1", Long.class)
                .setParameter(1, revisionId)
                .list()
                .isEmpty();
    }

    /** Published ones go first. */
    static Optional<Long> nextToReview() {
        return Panache.getSession().createNativeQuery("""
                        select f.revision_id
                        from first_release_revisions f left join problems p on p.published_revision_id = f.revision_id
                        where not f.reviewed order by p.id nulls last, f.revision_id desc limit 1""", Long.class).uniqueResultOptional();
    }

    /** False when another node has been quicker. */
    static boolean markReviewed(long revisionId, @Nullable String fault) {
        return Panache.getSession()
                        .createNativeMutationQuery("""
                                update first_release_revisions set reviewed = true, fault = ?2
                                where revision_id = ?1 and not reviewed""")
                        .setParameter(1, revisionId)
                        .setParameter(2, fault, String.class)
                        .executeUpdate()
                > 0;
    }

    /** What its owners are told; null unless its scoring is known to be wrong. */
    static @Nullable String warningOf(long revisionId) {
        return Panache.getSession()
                .createNativeQuery(
                        "select fault from first_release_revisions where revision_id = ?1 and fault is not null",
                        String.class)
                .setParameter(1, revisionId)
                .uniqueResultOptional()
                .orElse(null);
    }
}
