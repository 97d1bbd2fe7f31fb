package dev.umpire.problem.revision;

import dev.umpire.problem.Outline;
import java.util.List;

/** Tells an author what publishing a revision would do to grades. Grading implements it. */
public interface GradeForecasts {
    /**
     * Returns a warning for each contest in which a grade or the full score would change, a part would count as another,
     * or an extension would show a hidden revision.
     */
    List<String> warnings(Outline published, Outline next);
}
