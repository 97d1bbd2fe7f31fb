package dev.umpire.account;

import dev.umpire.platform.Refusal;
import java.util.Set;

/**
 * All that somebody may reach while they sit an exam.
 *
 * @param contestIds more than one only where exams that need no start overlap
 * @param slug that of the first of them, as is the title
 */
public record ExamScope(Set<Long> contestIds, Set<Long> problemIds, String slug, String title) {

    public Refusal shut() {
        return Refusal.forbidden("You are sitting the exam " + title
                        + ". Everything else is shut until your time is up, or you hand it in.")
                .withCode("exam_in_progress");
    }
}
