package dev.umpire.contest;

import java.util.List;

/** A contest can no longer show a problem that it lists, and its instructors must be told. Fired in that transaction. */
public record ProblemLost(long problemId, List<Long> instructorIds, String message) {}
