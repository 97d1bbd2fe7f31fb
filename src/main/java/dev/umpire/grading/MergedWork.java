package dev.umpire.grading;

import dev.umpire.contest.MergedConcessions;
import dev.umpire.course.MembersMerging;
import dev.umpire.platform.Queries;
import dev.umpire.platform.Refusal;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;

/** Moves a student's attempts and submissions in a course to the account with which theirs is merged. */
@Singleton
final class MergedWork {
    private static final String MOVE_ATTEMPTS = """
            update attempts a set participant_id = pair.into_id from %s
            where a.contest_id = k.id and a.participant_id = pair.from_id""".formatted(MergedConcessions.PAIRS);

    private static final String MOVE_SUBMISSIONS = """
            with moved as (
                update submissions s set participant_id = pair.into_id, account_id = pair.into_id from %s
                where s.contest_id = k.id and s.participant_id = pair.from_id returning s.id)
            select count(*) from moved join waiting_programs on submission_id = moved.id""".formatted(MergedConcessions.PAIRS);

    void move(@Observes MembersMerging event) {
        // The attempts go first, so that the second statement also sees an output that was being stored for one.
        Queries.update(MOVE_ATTEMPTS, event.values());
        long waiting =
                Queries.select(Long.class, MOVE_SUBMISSIONS, event.values()).getSingleResult();
        // Programs are queued by account, so a waiting one cannot move.
        if (waiting > 0) {
            throw Refusal.wrongState(
                    "A program of that student has no verdict yet. Nothing was changed: try again once it has.");
        }
    }
}
