package dev.umpire.platform.jobs;

import com.github.kagkarlsson.scheduler.Scheduler;
import com.github.kagkarlsson.scheduler.SchedulerName;
import com.github.kagkarlsson.scheduler.jdbc.PostgreSqlJdbcCustomization;
import com.github.kagkarlsson.scheduler.task.CompletionHandler;
import com.github.kagkarlsson.scheduler.task.FailureHandler;
import com.github.kagkarlsson.scheduler.task.Task;
import com.github.kagkarlsson.scheduler.task.TaskInstance;
import com.github.kagkarlsson.scheduler.task.helper.Tasks;
import dev.umpire.platform.Transactions;
import io.quarkus.arc.All;
import io.quarkus.hibernate.orm.panache.Panache;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import jakarta.annotation.Priority;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.Semaphore;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;

/** The queue of jobs, and this node's workers. */
@ApplicationScoped
public class Jobs {
    /**
     * The queued keys of one job.
     *
     * @param due those that wait for a worker
     * @param later those that wait for their time
     * @param failing those whose last run ended in an exception
     * @param longestWaitSeconds of those that are due
     */
    public record Backlog(String job, long running, long due, long later, long failing, long longestWaitSeconds) {}

    private static final int CORES = Runtime.getRuntime().availableProcessors();

    /** Enough that one problem's hanging programs leave workers for the others. A further one per core only judges. */
    private static final int THREADS_FOR_ANY_JOB = 2 * CORES + 1;

    private static final Duration POLL = Duration.ofSeconds(1);

    private static final Duration RETRY_AFTER = Duration.ofSeconds(3);

    private final Semaphore lesserJobs = new Semaphore(THREADS_FOR_ANY_JOB);
    private final DataSource database;
    private final Scheduler scheduler;

    Jobs(DataSource database, @All List<Job> jobs) {
        this.database = database;
        this.scheduler = Scheduler.create(
                        database, jobs.stream().<Task<?>>map(this::task).toList())
                .tableName("jobs")
                .jdbcCustomization(new PostgreSqlJdbcCustomization(false, false))
                .schedulerName(new SchedulerName.Fixed(UUID.randomUUID().toString()))
                .threads(THREADS_FOR_ANY_JOB + CORES)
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

    void start(@Observes @Priority(Integer.MAX_VALUE) StartupEvent event) {
        scheduler.start();
    }

    void stop(@Observes ShutdownEvent event) {
        scheduler.stop();
    }

    /** Queues the key unless it is queued or running. Inside a transaction, it is queued only if that commits. */
    public void add(Job job, String key) {
        TaskInstance<Void> instance = new TaskInstance.Builder<Void>(job.name(), key)
                .priority(job.urgency().priority)
                .build();
        scheduler.scheduleIfNotExists(instance, Instant.now());
    }

    /** Has this node look for due jobs now, not at its next poll. Call it once they are committed. */
    public void wake() {
        scheduler.triggerCheckForDueExecutions();
    }

    /** Makes every key of the job that waits for a later time due now. */
    public void hurry(Job job) {
        hurry(job, null);
    }

    /** The same for one key; for all, if that is null. */
    public void hurry(Job job, @Nullable String key) {
        // One statement: the scheduler's own call reads first, and throws if a worker takes the key in between.
        String sql = "update jobs set execution_time = now(), version = version + 1"
                + " where task_name = ? and task_instance = coalesce(?, task_instance) and not picked and execution_time > now()";
        try (Connection connection = database.getConnection();
                PreparedStatement update = connection.prepareStatement(sql)) {
            update.setString(1, job.name());
            update.setString(2, key);
            update.executeUpdate();
        } catch (SQLException e) {
            throw new IllegalStateException("Could not hurry the job " + job.name(), e);
        }
        wake();
    }

    /** Of all nodes, by name. */
    public List<Backlog> backlogs() {
        return Transactions.call(
                () -> Panache.getSession().createNativeQuery("""
                        select task_name, count(*) filter (where picked) as running,
                               count(*) filter (where not picked and execution_time <= now()) as due,
                               count(*) filter (where not picked and execution_time > now()) as later,
                               count(*) filter (where consecutive_failures > 0) as failing,
                               coalesce(extract(epoch from now() - min(execution_time) filter (
                                   where not picked and execution_time <= now())), 0)::bigint as waited
                        from jobs group by task_name order by task_name""", Backlog.class).list());
    }

    private Task<Void> task(Job job) {
        return Tasks.custom(job.name(), Void.class)
                .onDeadExecutionRevive()
                .onFailure(new FailureHandler.OnFailureRetryLater<>(RETRY_AFTER))
                .execute((instance, context) -> {
                    Optional<Duration> again = run(job, instance.getId());
                    if (again.isEmpty()) {
                        return new CompletionHandler.OnCompleteRemove<>();
                    }
                    return (complete, operations) -> {
                        operations.reschedule(complete, Instant.now().plus(again.get()));
                        if (again.get().isZero()) {
                            wake();
                        }
                    };
                });
    }

    private Optional<Duration> run(Job job, String key) {
        boolean lesser = job.urgency() != Job.Urgency.VERDICT_WAITS;
        if (lesser && !lesserJobs.tryAcquire()) {
            return Optional.of(POLL);
        }
        try {
            return job.run(key);

        } catch (InterruptedException shuttingDown) {
            // The flag stays cleared, or the key could not be handed back to the database.
            return Optional.of(Duration.ZERO);
        } finally {
            if (lesser) {
                lesserJobs.release();
            }
        }
    }
}
