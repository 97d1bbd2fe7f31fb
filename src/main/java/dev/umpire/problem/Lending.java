package dev.umpire.problem;

import dev.umpire.account.Caller;
import java.time.Instant;
import java.util.Comparator;
import java.util.Map;
import java.util.Optional;

/** Tells who may see a hidden problem besides its owners. Contests implement it. Call it in a transaction. */
public interface Lending {
    enum Reach {
        /** The one that was published when a contest closed for the caller. A later one may be next term's exam. */
        PAST_REVISION,
        PUBLISHED_REVISION,
        EVERY_REVISION
    }

    /** It covers what was published by {@code until}. */
    record Loan(Reach reach, Instant until) {
        public static final Loan OF_PUBLISHED = new Loan(Reach.PUBLISHED_REVISION, Instant.MAX);
        public static final Loan OF_ALL = new Loan(Reach.EVERY_REVISION, Instant.MAX);
        public static final Comparator<Loan> BY_WIDTH =
                Comparator.comparing(Loan::reach).thenComparing(Loan::until);
    }

    /** The widest that the caller has. */
    Optional<Loan> loan(Caller caller, long problemId);

    /** The same for all problems, by their ids. */
    Map<Long, Loan> loans(Caller caller);

    /** Whether it is lent to a contest that has not started. */
    boolean isAwaited(long problemId);
}
