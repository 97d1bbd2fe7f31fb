package dev.umpire.problem.pool;

import dev.umpire.problem.PartOutline;
import dev.umpire.problem.Problems;
import dev.umpire.problem.revision.Revision;
import dev.umpire.problem.revision.RevisionReplacing;
import io.quarkus.hibernate.orm.panache.Panache;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;

/** Gives a revision that is being published those pools and drills of the last one that it would make the same. */
@Singleton
final class PoolHandover {
    private final Problems problems;

    PoolHandover(Problems problems) {
        this.problems = problems;
    }

    void handOver(@Observes RevisionReplacing event) {
        Revision next = event.next();
        for (PartOutline part : problems.outline(event.oldRevisionId()).parts()) {
            if (next.hasCasesOf(part)) {
                moveCases(part.pool(), next.id);
            }
        }
        if (Revision.<Revision>findById(event.oldRevisionId()).drillsOrigin() == next.drillsOrigin()) {
            Panache.getSession()
                    .createNativeMutationQuery("update drills set revision_id = ?2 where revision_id = ?1")
                    .setParameter(1, event.oldRevisionId())
                    .setParameter(2, next.id)
                    .executeUpdate();
        }
    }

    /** A case that is locked is being given out, and stays with the old revision. */
    private static void moveCases(PoolId from, long revisionId) {
        Panache.getSession()
                .createNativeMutationQuery("""
                        update cases set revision_id = ?3
                        where id in (select id from cases where pooled and revision_id = ?1 and part = ?2
                                     for update skip locked)""")
                .setParameter(1, from.revisionId())
                .setParameter(2, from.part())
                .setParameter(3, revisionId)
                .executeUpdate();
    }
}
