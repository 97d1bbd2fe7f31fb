package dev.umpire.grading;

import dev.umpire.account.Caller;
import dev.umpire.contest.Contests;
import dev.umpire.grading.attempt.Attempt;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.Transactions;
import dev.umpire.problem.Owners;
import jakarta.inject.Singleton;

/** Who may see whose work. What is not the caller's to read is refused as if it did not exist. */
@Singleton
public final class Access {
    private final Owners owners;

    Access(Owners owners) {
        this.owners = owners;
    }

    /** The staff of a problem are its owners and the admins. */
    public boolean isStaff(Caller caller, long problemId) {
        return caller.isAdmin() || owners.owns(caller, problemId);
    }

    /** Of the attempt's problem, or of its contest. */
    public boolean isStaff(Caller caller, Attempt attempt) {
        return isStaff(caller, attempt.problemId)
                || (attempt.contestId != null
                        && Transactions.call(() -> Contests.staffedBy(caller)).contains(attempt.contestId));
    }

    public boolean mayRead(Caller caller, Attempt attempt) {
        return caller.accountId() == attempt.accountId || isStaff(caller, attempt);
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
