package dev.umpire.course;

import java.util.List;
import org.hibernate.query.CommonQueryContract;

/**
 * The event, within its transaction, that what some accounts have in a course's contests goes to others. The two lists
 * are pairs by position. Whoever keeps such rows moves them, or refuses.
 */
public record MembersMerging(long courseId, List<Long> fromIds, List<Long> intoIds) {
    /** For a statement's {@code from}: each pair, with each contest of the course. Its parameters are set by {@link #bind}. */
    public static final String PAIRS =
            "unnest(:froms, :intos) as pair (from_id, into_id) join contests k on k.course_id = :course";

    public <Q extends CommonQueryContract> Q bind(Q query) {
        query.setParameter("froms", fromIds.toArray(Long[]::new))
                .setParameter("intos", intoIds.toArray(Long[]::new))
                .setParameter("course", courseId);
        return query;
    }
}
