package dev.umpire.problem.removal;

import java.util.Optional;

/** Something that refers to problems. Contests and grading implement it. */
public interface ProblemUse {
    /** Why the problem cannot be deleted, as sentences for its owner. Empty if it can. */
    Optional<String> objection(long problemId);

    /** Deletes what refers to a problem to whose deletion nothing objects. */
    void erase(long problemId);
}
