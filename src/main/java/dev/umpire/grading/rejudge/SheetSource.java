package dev.umpire.grading.rejudge;

import dev.umpire.scoring.Rules;
import dev.umpire.scoring.Sheet;
import java.util.List;

/** Reads the data that grades are computed from, in the same way as the gradebook. */
public interface SheetSource {
    /** The rules of one contest or of practice, with every student who has sent work that counts there. */
    record Sheets(Rules rules, List<Student> students) {}

    record Student(long participantId, String username, Sheet sheet) {}

    /** Includes dropped students, because their grades return if they are enrolled again. */
    Sheets inContest(String slug);

    /** Reads the practice results on one problem. */
    Sheets inPractice(long problemId);
}
