package dev.umpire.contest;

/** The event that a change to a contest, or to a student's terms in it, has been committed. */
public record ContestChanged(String slug) {}
