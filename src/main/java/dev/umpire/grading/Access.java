package dev.umpire.grading;

import dev.umpire.account.Caller;
import dev.umpire.platform.Refusal;
import org.jspecify.annotations.Nullable;

/** Who may see whose work. What is not the caller's to read is refused as if it did not exist. */
final class Access {
    private Access() {}

    /** Admins own the bundled problems, which are all that there are. */
    static boolean isStaff(Caller caller) {
        return caller.isAdmin();
    }

    static boolean mayRead(Caller caller, long authorId) {
        return caller.accountId() == authorId || isStaff(caller);
    }

    static Refusal noAttempt(long id) {
        return Refusal.notFound("You have no attempt " + id + ". Open one with POST /api/v1/problems/{slug}/attempts.");
    }

    static Refusal noSubmission(long id) {
        return Refusal.notFound("You have no submission " + id + ". GET /api/v1/submissions lists yours.");
    }

    /** Work meant for a contest must not quietly count as practice. */
    static void requireNoContest(@Nullable String contest) {
        if (contest != null && !contest.isEmpty()) {
            throw Refusal.notFound("There is no contest " + Refusal.quote(contest) + ". Leave the parameter out.");
        }
    }
}
