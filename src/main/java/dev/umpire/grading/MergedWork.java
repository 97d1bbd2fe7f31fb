package dev.umpire.grading;

import dev.umpire.course.MembersMerging;
import dev.umpire.platform.Refusal;
import io.quarkus.hibernate.orm.panache.Panache;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;

/** Moves a student's attempts and submissions in a course to the account with which theirs is merged. */
@Singleton
final class MergedWork {
    private static final String MOVE = """
            with moved as (
                update attempts a set account_id = pair.into_id from %s
                where a.contest_id = k.id and a.account_id = pair.from_id returning a.id, a.account_id),
            sent as (
                update submissions s set account_id = moved.account_id from moved where s.attempt_id = moved.id
                returning s.id)
            select count(*) from sent join waiting_programs on submission_id = sent.id""";

    void move(@Observes MembersMerging event) {
        long waiting = event.bind(
                        Panache.getSession().createNativeQuery(MOVE.formatted(MembersMerging.PAIRS), Long.class))
                .getSingleResult();
        // The queue of programs goes by account.
        if (waiting > 0) {
            throw Refusal.wrongState(
                    "A program of that student has no verdict yet. Nothing was changed: try again once it has.");
        }
    }
}
