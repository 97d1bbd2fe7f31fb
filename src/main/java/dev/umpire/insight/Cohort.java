package dev.umpire.insight;

import org.jspecify.annotations.Nullable;

/**
 * The work on one problem that a view is about. Staff's own is left out.
 *
 * @param contestId null for all work, in contests and outside
 * @param courseId null unless the contest has a course; only its enrolled students count then
 */
record Cohort(
        long problemId, @Nullable Long contestId, @Nullable Long courseId) {
    /** A condition on the attempt {@code a} of the account {@code u}. It holds only numbers of ours. */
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
