package dev.umpire.contest;

import dev.umpire.platform.Queries;
import dev.umpire.problem.removal.ProblemUse;
import jakarta.inject.Singleton;
import java.util.Optional;

/** Keeps a problem from being deleted while a contest lists it, since that would change the contest's full score. */
@Singleton
final class ListedProblemUse implements ProblemUse {
    /** It names no contest, because that may be somebody else's coming exam. */
    @Override
    public Optional<String> objection(long problemId) {
        return Queries.exists("select from contest_problems where problem_id = ?1", problemId)
                ? Optional.of("A contest lists it, and must take it off its list first.")
                : Optional.empty();
    }

    @Override
    public void erase(long problemId) {
        Queries.update("delete from unlisted_problems where problem_id = ?1", problemId);
    }
}
