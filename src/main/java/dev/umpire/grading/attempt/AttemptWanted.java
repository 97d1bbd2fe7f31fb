package dev.umpire.grading.attempt;

/** The event that somebody asks this node for an attempt at a revision. Their request waits for its observers. */
public record AttemptWanted(long revisionId) {}
