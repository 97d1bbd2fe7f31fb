package dev.umpire.grading.rejudge;

import dev.umpire.scoring.Round;
import dev.umpire.scoring.Sheet;
import java.util.List;

/** Reads what grades are computed from, as the gradebook does. Call it in a transaction. */
public interface SheetSource {
    /** One contest's rules, or those of practice, with everybody who has sent work that earns points there. */
    record Sheets(Round round, List<Student> students) {}

    record Student(long participantId, String username, Sheet sheet) {}

    /** Dropped students are among them, as their grades come back with them. */
    Sheets inContest(String slug);

    /** With only the results on that problem. */
    Sheets inPractice(long problemId);
}
