package dev.umpire.problem;

import dev.umpire.account.Caller;
import java.util.Set;

/** Tells who may see a hidden problem besides its owners. Contests implement it. Call it in a transaction. */
public interface Lending {
    enum Reach {
        NONE,
        PUBLISHED_REVISION,
        EVERY_REVISION
    }

    Reach reach(Caller caller, long problemId);

    /** The problems of which the caller has at least the published revision. */
    Set<Long> lentTo(Caller caller);

    /** Whether it is lent to a contest that has not started. */
    boolean isAwaited(long problemId);
}
