package dev.umpire.problem.pool;

import java.util.Map;

/** Tells for which problems a crowd is about to come. Contests implement it. */
public interface Demand {
    /** By the id of a problem, how many will each want a case of every part. Call it in a transaction. */
    Map<Long, Long> expected();
}
