package dev.umpire.campus.link;

/** Fired inside the transaction that links a course to an LMS. */
public record CourseLinked() {}
