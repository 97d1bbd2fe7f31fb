package dev.umpire.grading.notice;

import dev.umpire.contest.ProblemLost;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.InstantSource;

/** Gives a contest's instructors a notice when one of its problems is hidden from it. */
@Singleton
final class LostProblemNotices {
    void tell(@Observes ProblemLost loss, InstantSource clock) {
        for (long instructor : loss.instructorIds()) {
            Notice.send(instructor, loss.problemId(), loss.message(), clock.instant());
        }
    }
}
