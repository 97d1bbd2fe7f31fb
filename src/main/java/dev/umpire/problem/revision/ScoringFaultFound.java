package dev.umpire.problem.revision;

import java.util.List;

/** Fired in the transaction that records that a published revision gives wrong points. */
public record ScoringFaultFound(long problemId, List<Long> ownerIds, String warning) {}
