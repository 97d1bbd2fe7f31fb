package dev.umpire.problem.revision;

import dev.umpire.problem.Outline;
import java.util.List;

/** Tells an author what publishing a revision would do to grades. Grading implements it. Call it in a transaction. */
public interface GradeForecasts {
    /**
     * One for each contest in which a grade or the full score would change, or a part would count as another, and for each
     * in which an extension would show a hidden revision.
     */
    List<String> warnings(Outline published, Outline next);
}
