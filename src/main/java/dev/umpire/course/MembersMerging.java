package dev.umpire.course;

import java.util.List;
import org.hibernate.query.CommonQueryContract;

/**
 * Fired inside a merge's transaction. Observers move what each of {@code fromIds} has in the course's contests to the
 * account at the same position in {@code intoIds}, or refuse.
 */
public record MembersMerging(long courseId, List<Long> fromIds, List<Long> intoIds) {
    /** Sets a statement's parameters {@code :froms}, {@code :intos} and {@code :course}. */
    public <Q extends CommonQueryContract> Q bind(Q query) {
        query.setParameter("froms", fromIds.toArray(Long[]::new))
                .setParameter("intos", intoIds.toArray(Long[]::new))
                .setParameter("course", courseId);
        return query;
    }
}
