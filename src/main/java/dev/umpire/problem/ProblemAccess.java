package dev.umpire.problem;

import dev.umpire.account.Caller;
import dev.umpire.platform.Refusal;
import java.time.Instant;
import java.util.Comparator;
import java.util.Map;
import java.util.Optional;

/** Tells who may see a hidden problem besides its owners. Contests implement it. */
public interface ProblemAccess {
    enum Reach {
        /** The revision that was published when a contest closed for the caller. A later one may be next term's exam. */
        PAST_REVISION,
        PUBLISHED_REVISION,
        EVERY_REVISION
    }

    /** Access to the revisions that were published by {@code until}. */
    record Grant(Reach reach, Instant until) {
        public static final Grant OF_PUBLISHED = new Grant(Reach.PUBLISHED_REVISION, Instant.MAX);
        public static final Grant OF_ALL = new Grant(Reach.EVERY_REVISION, Instant.MAX);
        public static final Comparator<Grant> BY_WIDTH =
                Comparator.comparing(Grant::reach).thenComparing(Grant::until);
    }

    /** Returns the caller's widest grant for the problem. */
    Optional<Grant> grant(Caller caller, long problemId);

    /** Returns the caller's widest grant for each problem, by problem id. */
    Map<Long, Grant> grants(Caller caller);

    /** Says why a student who knows that their contest lists the problem may not see it here and now. */
    Optional<Refusal> obstacle(Caller caller, long problemId);

    /** Whether a contest that the problem is lent to has yet to start for somebody. */
    boolean isLentToUpcomingContest(long problemId);
}
