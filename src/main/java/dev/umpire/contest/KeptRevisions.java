package dev.umpire.contest;

import dev.umpire.account.Caller;
import dev.umpire.course.GradeLog;
import dev.umpire.problem.Problem;
import dev.umpire.problem.Revision;
import dev.umpire.problem.RevisionReplacing;
import io.quarkus.hibernate.orm.panache.Panache;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A contest that is over keeps the parts and points that its problems had. Otherwise a part added for the next term
 * would unsolve the problem in the last. Only a rejudge moves it on to the published revision.
 */
@Singleton
public final class KeptRevisions {
    private final GradeLog log;
    private final InstantSource clock;

    KeptRevisions(GradeLog log, InstantSource clock) {
        this.log = log;
        this.clock = clock;
    }

    void keep(@Observes RevisionReplacing event) {
        Instant now = clock.instant();
        Problem problem = event.problem();
        // In SQL, because the first query in HQL takes most of a second, and this may be a start of the server.
        List<Contest> following = Panache.getSession()
                .createNativeQuery("""
                        select c.* from contests c join contest_problems p on p.contest_id = c.id
                        where p.problem_id = ?1 and p.kept_revision_id is null""", Contest.class)
                .setParameter(1, problem.id)
                .list();
        for (Contest contest : following) {
            if (contest.isOver(now)) {
                set(contest.id, problem.id, event.oldRevisionId());
            } else {
                logPublication(contest, event, now);
            }
        }
    }

    /** Before the start only new parts are logged: work from before the start was put off still counts. */
    private void logPublication(Contest contest, RevisionReplacing event, Instant now) {
        String before = Revision.<Revision>findById(event.oldRevisionId()).partsInWords();
        String after = event.next().partsInWords();
        if (before.equals(after) && !contest.hasStarted(now)) {
            return;
        }
        String detail = "Revision " + event.next().number + " of " + event.problem().slug + " was published."
                + (before.equals(after) ? "" : " Its parts were " + before + ", and are now " + after + ".");
        Caller by = event.by();
        if (by == null) {
            log.addByServer(contest.logSubject(), "publish", detail);
        } else {
            log.add(contest.logSubject(), by, "publish", detail, null);
        }
    }

    /** Gives the contest the published revision's parts and points. Call it in the transaction of a rejudge. */
    public void release(long contestId, long problemId) {
        set(contestId, problemId, null);
    }

    private static void set(long contestId, long problemId, @Nullable Long revisionId) {
        Panache.getSession()
                .createNativeMutationQuery(
                        "update contest_problems set kept_revision_id = ?3 where contest_id = ?1 and problem_id = ?2")
                .setParameter(1, contestId)
                .setParameter(2, problemId)
                .setParameter(3, revisionId, Long.class)
                .executeUpdate();
    }
}
