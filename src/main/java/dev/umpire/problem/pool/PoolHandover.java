package dev.umpire.problem.pool;

import dev.umpire.platform.Queries;
import dev.umpire.problem.PartOutline;
import dev.umpire.problem.Problems;
import dev.umpire.problem.revision.Revision;
import dev.umpire.problem.revision.RevisionReplacing;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;

/** Gives a revision that is being published those pools and drills of the last one that it would make the same. */
@Singleton
record PoolHandover(Problems problems) {
    void handOver(@Observes RevisionReplacing event) {
        Revision next = event.next();
        for (PartOutline part : problems.outline(event.oldRevisionId()).parts()) {
            if (next.hasCasesOf(part)) {
                moveCases(part.pool(), next.id);
            }
        }
        if (Revision.<Revision>findById(event.oldRevisionId()).drillsOrigin() == next.drillsOrigin()) {
            Queries.update("update drills set revision_id = ?2 where revision_id = ?1", event.oldRevisionId(), next.id);
        }
    }

    /** A case that is locked is being given out, and stays with the old revision. */
    private static void moveCases(PoolId from, long revisionId) {
        Queries.update("""
                        update cases set revision_id = ?3
                        where id in (select id from cases where pooled and revision_id = ?1 and part = ?2
                                     for update skip locked)""", from.revisionId(), from.part(), revisionId);
    }
}
