package dev.umpire.grading.program;

import dev.umpire.platform.Sql;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;

/** Tells each program that waits how soon it will start. Many ask at once, so the whole queue is read once for all. */
@Singleton
final class QueuePositions {
    private static final Duration CACHED_FOR = Duration.ofMillis(500);

    /**
     * Students take turns, so everybody's first waiting program comes before anybody's second. Within a turn, they stand as
     * their jobs do. A student whose program is running will join at the back.
     */
    private static final String IN_ORDER = """
            with waiting as (
                select submission_id, account_id, execution_time
                from waiting_programs left join program_jobs on task_name = ? and task_instance = submission_id::text
                where not started)
            select submission_id from waiting
            window own as (partition by account_id order by submission_id)
            order by row_number() over own, first_value(execution_time) over own nulls last, submission_id""";

    private Map<Long, Integer> positions = Map.of();
    private long readAtNanos;

    /** The position of a program that has not started, from 1. It is 1 also if the program has started just now. */
    synchronized int of(long submissionId) {
        if (!positions.containsKey(submissionId) || System.nanoTime() - readAtNanos > CACHED_FOR.toNanos()) {
            positions = new HashMap<>();
            for (long id : Sql.read(IN_ORDER, row -> row.getLong(1), JudgeProgramJob.NAME)) {
                positions.put(id, positions.size() + 1);
            }
            readAtNanos = System.nanoTime();
        }
        return positions.getOrDefault(submissionId, 1);
    }
}
