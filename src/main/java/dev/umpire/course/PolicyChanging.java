package dev.umpire.course;

import java.util.List;

/** Fired inside the transaction that changes a course's categories. An observer may refuse. */
public record PolicyChanging(long courseId, List<String> categories) {}
