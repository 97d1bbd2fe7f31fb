package dev.umpire.course;

/** The event that a change to a course or its members has been committed. */
public record CourseChanged(String slug) {}
