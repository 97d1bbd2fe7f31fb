package dev.umpire.grading;

import dev.umpire.contest.ProblemLost;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.InstantSource;

/** Gives a contest's instructors a notice when one of its problems is hidden from it. */
@Singleton
final class LostProblemNotices {
    void tell(@Observes ProblemLost loss, InstantSource clock) {
        for (long instructor : loss.instructorIds()) {
            Notice notice = new Notice();
            notice.accountId = instructor;
            notice.problemId = loss.problemId();
            notice.createdAt = clock.instant();
            notice.message = loss.message();
            notice.persist();
        }
    }
}
