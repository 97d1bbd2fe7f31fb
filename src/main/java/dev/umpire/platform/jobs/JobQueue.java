package dev.umpire.platform.jobs;

import com.github.kagkarlsson.scheduler.Scheduler;
import com.github.kagkarlsson.scheduler.SchedulerName;
import com.github.kagkarlsson.scheduler.jdbc.JdbcCustomization;
import com.github.kagkarlsson.scheduler.task.CompletionHandler;
import com.github.kagkarlsson.scheduler.task.FailureHandler;
import com.github.kagkarlsson.scheduler.task.Task;
import com.github.kagkarlsson.scheduler.task.helper.Tasks;
import dev.umpire.platform.Sql;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import javax.sql.DataSource;
import org.apache.commons.lang3.concurrent.BasicThreadFactory;
import org.jspecify.annotations.Nullable;

/** One table of jobs, and this node's workers for it. */
final class JobQueue {
    /** Does one key of a job, and tells when to do it again, if at all. */
    @FunctionalInterface
    interface Worker {
        Optional<Duration> run(Job job, String key);
    }

    static final Duration POLL = Duration.ofSeconds(1);
    private static final Duration RETRY_AFTER = Duration.ofSeconds(3);

    private final String table;
    private final Scheduler scheduler;

    JobQueue(DataSource database, String table, int threads, JdbcCustomization picking, List<Job> jobs, Worker worker) {
        this.table = table;
        this.scheduler = Scheduler.create(
                        database,
                        jobs.stream().<Task<?>>map(job -> task(job, worker)).toList())
                .tableName(table)
                .jdbcCustomization(picking)
                .schedulerName(new SchedulerName.Fixed(UUID.randomUUID().toString()))
                .threads(threads)
                .executorService(new Threads(threads))
                .enablePriority()
                // Take no more than can start, or an urgent job would queue behind those already taken.
                .pollUsingLockAndFetch(0.99, 1.0)
                .pollingInterval(POLL)
                // The jobs of a node that died go to another within about 12 s.
                .heartbeatInterval(Duration.ofSeconds(2))
                .missedHeartbeatsLimit(4)
                .shutdownMaxWait(Duration.ofSeconds(2))
                .build();
    }

    void start() {
        scheduler.start();
    }

    void stop() {
        scheduler.stop();
    }

    void add(Job job, String key, @Nullable String language) {
        String sql = "insert into " + table
                + " (task_name, task_instance, priority, execution_time, version, picked, language)"
                + " values (?, ?, ?, ?, 1, false, ?) on conflict do nothing";
        Sql.executeAnywhere(sql, job.queued().name(), key, job.queued().urgency().priority, Instant.now(), language);
    }

    void setLanguage(Job job, String key, String language) {
        String sql = "update " + table + " set language = ? where task_name = ? and task_instance = ?";
        Sql.executeAnywhere(sql, language, job.queued().name(), key);
    }

    void wake() {
        scheduler.triggerCheckForDueExecutions();
    }

    void hurry(Job job, @Nullable String key) {
        // One statement: the scheduler's own call reads first, and throws if a worker takes the key in between.
        String sql = "update " + table + " set execution_time = now(), version = version + 1"
                + " where task_name = ? and task_instance = coalesce(?::text, task_instance) and not picked and execution_time > now()";
        Sql.executeAnywhere(sql, job.queued().name(), key);
    }

    private Task<Void> task(Job job, Worker worker) {
        return Tasks.custom(job.queued().name(), Void.class)
                .onDeadExecutionRevive()
                .onFailure(new FailureHandler.OnFailureRetryLater<>(RETRY_AFTER))
                .execute((instance, context) -> {
                    Optional<Duration> again = worker.run(job, instance.getId());
                    if (again.isEmpty()) {
                        return new CompletionHandler.OnCompleteRemove<>();
                    }
                    return (complete, operations) ->
                            operations.reschedule(complete, Instant.now().plus(again.get()));
                });
    }

    /** Looks for the next job as soon as one has ended, and not at the next poll. */
    private final class Threads extends ThreadPoolExecutor {
        Threads(int count) {
            super(
                    count,
                    count,
                    0,
                    TimeUnit.SECONDS,
                    new LinkedBlockingQueue<>(),
                    BasicThreadFactory.builder().namingPattern(table + "-%d").build());
        }

        @Override
        protected void afterExecute(Runnable job, @Nullable Throwable failure) {
            wake();
        }
    }
}
