package dev.umpire.problem.revision;

import io.quarkus.hibernate.orm.panache.Panache;
import java.time.Instant;
import java.util.Optional;

/**
 * Which revision of a problem was published when. Of a hidden problem, people keep the revision that they were last
 * shown. Call it in a transaction.
 */
public final class PublicationHistory {
    private PublicationHistory() {}

    /**
     * SQL for the id of the last revision of the hidden problem {@code p} that was public, or was published by the time
     * {@code until}, which may be null. If there is none, it is the first.
     */
    public static String lastShownSql(String until) {
        return """
                (select h.revision_id from publications h where h.problem_id = p.id
                 order by case when h.was_public or h.at <= %s then -h.id else h.id end limit 1)""".formatted(until);
    }

    /** The same, of a problem that has been published. */
    public static long lastShown(long problemId, Instant until) {
        return Panache.getSession()
                .createNativeQuery("select " + lastShownSql("?2") + " from problems p where p.id = ?1", Long.class)
                .setParameter(1, problemId)
                .setParameter(2, until)
                .getSingleResult();
    }

    /** The id of a hidden problem's last public revision; empty if it has had none. */
    public static Optional<Long> lastPublic(long problemId) {
        return Panache.getSession()
                .createNativeQuery(
                        "select revision_id from publications where problem_id = ?1 and was_public order by id desc limit 1",
                        Long.class)
                .setParameter(1, problemId)
                .uniqueResultOptional();
    }

    public static void add(Revision revision, Instant now) {
        Panache.getSession()
                .createNativeMutationQuery("insert into publications (problem_id, revision_id, at) values (?1, ?2, ?3)")
                .setParameter(1, revision.problemId)
                .setParameter(2, revision.id)
                .setParameter(3, now)
                .executeUpdate();
    }

    public static void markLatestAsPublic(long problemId) {
        Panache.getSession()
                .createNativeMutationQuery(
                        "update publications set was_public = true where id = (select max(id) from publications where problem_id = ?1)")
                .setParameter(1, problemId)
                .executeUpdate();
    }
}
