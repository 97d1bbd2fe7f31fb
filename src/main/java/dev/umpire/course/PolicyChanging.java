package dev.umpire.course;

import java.util.List;

/** Fired inside the transaction that changes a course's policy. An observer may refuse, and must write nothing for a preview. */
public record PolicyChanging(long courseId, List<String> categories, boolean preview) {}
