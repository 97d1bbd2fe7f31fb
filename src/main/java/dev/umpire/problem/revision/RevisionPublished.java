package dev.umpire.problem.revision;

/** The event that a problem's published revision has changed, and the change is committed. */
public record RevisionPublished(String slug) {}
