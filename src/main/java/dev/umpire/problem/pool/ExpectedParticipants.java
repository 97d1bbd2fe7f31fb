package dev.umpire.problem.pool;

import java.util.Map;

/** Tells which problems are about to get many participants at once. Contests implement it. */
public interface ExpectedParticipants {
    /** Returns, by problem id, how many participants will each need a case of every part. */
    Map<Long, Long> expected();
}
