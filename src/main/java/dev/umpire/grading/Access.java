package dev.umpire.grading;

import dev.umpire.account.Caller;
import dev.umpire.contest.Contests;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.Transactions;
import dev.umpire.problem.Owners;
import jakarta.inject.Singleton;

/** Decides who may see whose work. Work that the caller may not read is refused as if it did not exist. */
@Singleton
public record Access(Owners owners) {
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

    public boolean mayRead(Caller caller, Placement work) {
        return caller.participantId() == work.participantId() || isStaff(caller, work);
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
