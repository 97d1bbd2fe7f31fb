package dev.umpire.insight;

import org.jspecify.annotations.Nullable;

/**
 * Selects the students' work on one problem, without the staff's.
 *
 * @param contestId null for all work, in contests and in practice
 * @param courseId null unless the contest has a course, in which case only enrolled students count
 */
record Cohort(
        long problemId, @Nullable Long contestId, @Nullable Long courseId) {
    /** Returns an SQL condition on the attempt {@code a} and the account {@code u}. Only numeric ids are inlined. */
    String condition() {
        return "a.problem_id = " + problemId + " and a.trial_revision_id is null and not a.by_staff and "
                + (contestId == null
                        ? "(a.contest_id is not null or u.role = 'STUDENT')"
                        : "a.contest_id = " + contestId)
                + (courseId == null
                        ? ""
                        : " and u.id in (select account_id from members where seat = 'STUDENT' and course_id = "
                                + courseId + ")");
    }
}
