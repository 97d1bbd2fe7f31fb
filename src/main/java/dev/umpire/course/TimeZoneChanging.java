package dev.umpire.course;

/** Fired inside the transaction that changes a course's time zone. */
public record TimeZoneChanging(long courseId) {}
