package dev.umpire.grading;

import dev.umpire.account.Caller;
import dev.umpire.platform.Refusal;
import dev.umpire.problem.Owners;
import jakarta.inject.Singleton;
import org.jspecify.annotations.Nullable;

/** Who may see whose work. What is not the caller's to read is refused as if it did not exist. */
@Singleton
public final class Access {
    private final Owners owners;

    Access(Owners owners) {
        this.owners = owners;
    }

    /** The staff of a problem are its owners and the admins. */
    boolean isStaff(Caller caller, long problemId) {
        return caller.isAdmin() || owners.owns(caller, problemId);
    }

    boolean mayRead(Caller caller, Attempt attempt) {
        return caller.accountId() == attempt.accountId || isStaff(caller, attempt.problemId);
    }

    static Refusal noAttempt(long id) {
        return Refusal.notFound("You have no attempt " + id + ". Open one with POST /api/v1/problems/{slug}/attempts.");
    }

    static Refusal noSubmission(long id) {
        return Refusal.notFound("You have no submission " + id + ". GET /api/v1/submissions lists yours.");
    }

    /** Work meant for a contest must not quietly count as practice. */
    public static void requireNoContest(@Nullable String contest) {
        if (contest != null && !contest.isEmpty()) {
            throw Refusal.notFound("There is no contest " + Refusal.quote(contest) + ". Leave the parameter out.");
        }
    }
}
