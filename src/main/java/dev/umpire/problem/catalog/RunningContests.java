package dev.umpire.problem.catalog;

import dev.umpire.account.Caller;
import java.util.Collection;
import java.util.Optional;
import java.util.Set;

/** Tells which problems somebody is being tested on. Contests implement it. */
public interface RunningContests {
    /**
     * Picks the problems that are listed by a contest which has started, has not closed for everybody, and has the caller
     * as a student. A visitor who has not signed in counts as a student of the contests that anybody may enter.
     */
    Set<Long> problemsAmong(Collection<Long> problemIds, Optional<Caller> caller);
}
