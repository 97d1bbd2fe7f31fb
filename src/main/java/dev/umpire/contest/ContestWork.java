package dev.umpire.contest;

/** Tells whether work has been done in a contest. Grading implements it. */
public interface ContestWork {
    /** Whether any attempt, submission or rejudge refers to the contest. */
    boolean existsIn(long contestId);

    /** Counts the submissions whose results wait for a release. */
    long countWithheld(long contestId);

    /** Whether a student has submitted to the problem in the contest. */
    boolean hasSubmissions(long contestId, long problemId);
}
