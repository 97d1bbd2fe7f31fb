package dev.umpire.problem;

import dev.umpire.account.Caller;
import java.util.Comparator;
import java.util.Map;
import java.util.Optional;

/** Tells who may see a hidden problem besides its owners. Contests implement it. Call it in a transaction. */
public interface Lending {
    enum Reach {
        /** The one that a contest had when it closed for the caller. A later one may be next term's exam. */
        PAST_REVISION,
        PUBLISHED_REVISION,
        EVERY_REVISION
    }

    /** The id is 0 unless the reach is a past revision. */
    record Loan(Reach reach, long revisionId) {
        public static final Loan OF_PUBLISHED = new Loan(Reach.PUBLISHED_REVISION, 0);
        public static final Loan OF_ALL = new Loan(Reach.EVERY_REVISION, 0);
        public static final Comparator<Loan> BY_WIDTH =
                Comparator.comparing(Loan::reach).thenComparingLong(Loan::revisionId);
    }

    /** The widest that the caller has. */
    Optional<Loan> loan(Caller caller, long problemId);

    /** The same for all problems, by their ids. */
    Map<Long, Loan> loans(Caller caller);

    /** Whether it is lent to a contest that has not started. */
    boolean isAwaited(long problemId);
}
