package dev.umpire.course;

/** The event, within its transaction, that a course has been given another time zone. */
public record TimeZoneChanging(long courseId) {}
