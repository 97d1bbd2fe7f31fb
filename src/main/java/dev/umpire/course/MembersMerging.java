package dev.umpire.course;

import java.util.List;

/**
 * Fired inside a merge's transaction. Observers move what each of {@code fromIds} has in the course's contests to the
 * account at the same position in {@code intoIds}, or refuse.
 */
public record MembersMerging(long courseId, List<Long> fromIds, List<Long> intoIds) {
    /** The values of a statement whose {@code ?1} is the course, and {@code ?2} and {@code ?3} the two lists of accounts. */
    public Object[] values() {
        return new Object[] {courseId, fromIds.toArray(Long[]::new), intoIds.toArray(Long[]::new)};
    }
}
