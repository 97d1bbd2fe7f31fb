package dev.umpire.problem.revision;

import dev.umpire.platform.Queries;
import java.time.Instant;
import java.util.Optional;

/**
 * Which revision of a problem was published when. When a problem is hidden, people keep the revision that
 * they were last shown.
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

    /** Evaluates {@link #lastShownSql} for a problem that has been published. */
    public static long lastShown(long problemId, Instant until) {
        return Queries.select(
                        Long.class,
                        "select " + lastShownSql("?2") + " from problems p where p.id = ?1",
                        problemId,
                        until)
                .getSingleResult();
    }

    /** The id of a hidden problem's last public revision; empty if it has had none. */
    public static Optional<Long> lastPublic(long problemId) {
        return Queries.select(
                        Long.class,
                        "select revision_id from publications where problem_id = ?1 and was_public order by id desc limit 1",
                        problemId)
                .uniqueResultOptional();
    }

    public static void add(Revision revision, Instant now) {
        Queries.update(
                "insert into publications (problem_id, revision_id, at) values (?1, ?2, ?3)",
                revision.problemId,
                revision.id,
                now);
    }

    public static void markLatestAsPublic(long problemId) {
        Queries.update(
                "update publications set was_public = true where id = (select max(id) from publications where problem_id = ?1)",
                problemId);
    }
}
