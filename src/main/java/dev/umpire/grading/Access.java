package dev.umpire.grading;

import static java.util.Objects.requireNonNull;

import dev.umpire.account.Caller;
import dev.umpire.contest.Admissions;
import dev.umpire.contest.Contests;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.Transactions;
import dev.umpire.problem.Owners;
import jakarta.inject.Singleton;
import java.util.Optional;

/** Decides who may see whose work. Work that the caller may not read is refused as if it did not exist. */
@Singleton
public record Access(Owners owners, Admissions admissions) {
    /** The staff of a problem are its owners and the admins. */
    public boolean isStaff(Caller caller, long problemId) {
        return caller.isAdmin() || owners.owns(caller, problemId);
    }

    /** Whether the caller is staff of the work's problem or of its contest. */
    public boolean isStaff(Caller caller, Placement work) {
        return isStaff(caller, work.problemId())
                || (work.contestId() != null
                        && Transactions.call(() -> Contests.staffedBy(caller)).contains(work.contestId()));
    }

    /** Refuses with 403 the caller's own work outside an exam that they are sitting. */
    public boolean mayRead(Caller caller, Placement work) {
        if (caller.participantId() != work.participantId()) {
            return caller.exam() == null && isStaff(caller, work);
        }
        caller.requireEntry(work.contestId());
        return true;
    }

    /** Says why the caller, who may read this work, is not shown its input or its contents here and now. */
    public Optional<Refusal> obstacleToContents(Caller caller, Placement work) {
        return work.isOwnWorkAsStudent(caller)
                ? admissions.obstacleToOwnWork(caller, requireNonNull(work.contestId()))
                : Optional.empty();
    }

    public void requireContents(Caller caller, Placement work) {
        obstacleToContents(caller, work).ifPresent(obstacle -> {
            throw obstacle;
        });
    }

    public static Refusal noAttempt(long id) {
        return Refusal.notFound("You have no attempt " + id + ".")
                .withAdvice("Open one with POST /api/v1/problems/{slug}/attempts.");
    }

    public static Refusal noSubmission(long id) {
        return Refusal.notFound("You have no submission " + id + ".")
                .withAdvice("GET /api/v1/submissions lists yours.");
    }
}
