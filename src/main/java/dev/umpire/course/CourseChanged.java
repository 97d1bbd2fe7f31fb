package dev.umpire.course;

/** Fired after a change to a course or its members has been committed. */
public record CourseChanged(String slug) {}
