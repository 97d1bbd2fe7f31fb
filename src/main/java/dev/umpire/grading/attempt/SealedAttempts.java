package dev.umpire.grading.attempt;

import dev.umpire.contest.Contest;
import dev.umpire.contest.Feedback;
import dev.umpire.contest.FeedbackChanging;
import dev.umpire.platform.Sql;
import io.quarkus.hibernate.orm.panache.Panache;
import jakarta.enterprise.event.Observes;

/** Seals a contest's attempts while it withholds results, and marks those solved whose {@code AC} has been released. */
final class SealedAttempts {

    private static final String FOLLOW = """
            update attempts a
            set sealed = ?, solved = solved or exists (
                select from submissions s join judgements j on j.submission_id = s.id and j.is_current
                where s.attempt_id = a.id and j.verdict = 'AC' and not %s)
            where contest_id = ? and not by_staff""".formatted(Contest.WITHHOLDS);

    void follow(@Observes FeedbackChanging event) {
        Panache.flush();
        Sql.execute(FOLLOW, event.contest().feedback == Feedback.NONE, event.contest().id);
    }
}
