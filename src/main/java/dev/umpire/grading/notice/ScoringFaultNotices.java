package dev.umpire.grading.notice;

import dev.umpire.problem.revision.ScoringFaultFound;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.InstantSource;

/** Gives the owners of a problem a notice when its published revision is found to give wrong points. */
@Singleton
final class ScoringFaultNotices {
    void tell(@Observes ScoringFaultFound fault, InstantSource clock) {
        for (long owner : fault.ownerIds()) {
            Notice.send(owner, fault.problemId(), fault.warning(), clock.instant());
        }
    }
}
