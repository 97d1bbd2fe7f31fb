package dev.umpire.platform.jobs;

import static java.util.Objects.requireNonNull;

import com.github.kagkarlsson.scheduler.jdbc.PostgreSqlJdbcCustomization;
import dev.umpire.platform.Environment;
import dev.umpire.platform.NodeRole;
import dev.umpire.platform.Notifications;
import dev.umpire.platform.Queries;
import dev.umpire.platform.Transactions;
import io.quarkus.arc.All;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import jakarta.annotation.Priority;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import java.time.Duration;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;

/** The queue of jobs, and this node's workers. */
@ApplicationScoped
public class Jobs {
    /**
     * The queued keys of one job.
     *
     * @param due the keys that wait for a worker
     * @param later the keys that are not due yet
     * @param failing the keys whose last run threw an exception
     * @param longestWaitSeconds how long the oldest due key has waited
     */
    public record Backlog(String job, long running, long due, long later, long failing, long longestWaitSeconds) {}

    private static final int CORES = Runtime.getRuntime().availableProcessors();

    /** Enough that one problem's hanging programs leave workers for the others. One more per core is kept for verdicts. */
    private static final int THREADS_FOR_ANY_JOB = 2 * CORES + 1;

    private final Semaphore lesserJobs = new Semaphore(THREADS_FOR_ANY_JOB);
    private final Map<Job.Queue, JobQueue> queues = new EnumMap<>(Job.Queue.class);
    private final Notifications notifications;
    private final VerdictsFirst verdicts;
    private final Machine machine;
    private final Cores cores = new Cores(CORES, () -> queue(Job.Queue.PROGRAMS).wake());

    Jobs(
            DataSource database,
            Notifications notifications,
            VerdictsFirst verdicts,
            Machine machine,
            @All List<Job> jobs) {
        this.notifications = notifications;
        this.verdicts = verdicts;
        this.machine = machine;
        for (Job.Queue queue : Job.Queue.values()) {
            List<Job> own =
                    jobs.stream().filter(job -> job.queued().queue() == queue).toList();
            queues.put(queue, newQueue(database, queue, own));
        }
    }

    private JobQueue newQueue(DataSource database, Job.Queue queue, List<Job> jobs) {
        return switch (queue) {
            case GENERAL ->
                new JobQueue(
                        database,
                        queue.table,
                        THREADS_FOR_ANY_JOB + CORES,
                        new PostgreSqlJdbcCustomization(false, false),
                        jobs,
                        this::run);
            case PROGRAMS ->
                new JobQueue(
                        database,
                        queue.table,
                        cores.threads(),
                        new Picking(jobs, cores::free, machine::languagesLeftToOthers),
                        jobs,
                        (job, key) -> cores.hold(machine, () -> run(job, key)));
            case SEARCHES ->
                new JobQueue(
                        database,
                        queue.table,
                        CORES,
                        new Picking(jobs, unused -> unused, machine::languagesLeftToOthers),
                        jobs,
                        this::run);
        };
    }

    void start(@Observes @Priority(Integer.MAX_VALUE) StartupEvent event, Environment environment) {
        if (NodeRole.from(environment) != NodeRole.WEB) {
            queues.values().forEach(JobQueue::start);
            notifications.listen(Notifications.Topic.JOBS, this::lookAgain);
        }
    }

    /** Stops the queues in parallel, since each waits briefly for its running jobs. */
    void stop(@Observes ShutdownEvent event) {
        CompletableFuture.allOf(queues.values().stream()
                        .map(queue -> CompletableFuture.runAsync(queue::stop, work -> new Thread(work).start()))
                        .toArray(CompletableFuture<?>[]::new))
                .join();
    }

    private JobQueue queueOf(Job job) {
        return queue(job.queued().queue());
    }

    private JobQueue queue(Job.Queue name) {
        return requireNonNull(queues.get(name));
    }

    /** Queues the key unless it is queued or running. Inside a transaction, it is queued only if that commits. */
    public void add(Job job, String key) {
        queueOf(job).add(job, key, null);
    }

    /** Queues a job that runs a student's program, for a worker that can run its language. */
    public void add(Job job, String key, String language) {
        queueOf(job).add(job, key, language);
    }

    /** The languages that only other workers can run. */
    public Set<String> languagesLeftToOthers() {
        return machine.languagesLeftToOthers();
    }

    /**
     * Reserves a running job for the workers that can run the language, unless this node is one. It is for jobs that choose
     * their program as they run.
     *
     * @return whether it did; the job must then end, and ask to be run again at once
     */
    public boolean handOver(Job job, String key, @Nullable String language) {
        if (language == null || !languagesLeftToOthers().contains(language)) {
            return false;
        }
        queueOf(job).setLanguage(job, key, language);
        return true;
    }

    /** Tells that the calling job has run its last program, so that the next may start while it stores its result. */
    public void releaseCore() {
        cores.release();
    }

    /** Has all nodes look for the job's due keys now, not at their next poll. Call it once they are committed. */
    public void wake(Job job) {
        wake(queueOf(job));
    }

    /** Has all nodes look now for due jobs that run no student's code. */
    public void wake() {
        wake(queue(Job.Queue.GENERAL));
    }

    /** Has this node alone look now for due jobs of every kind. */
    public void lookAgain() {
        queues.values().forEach(JobQueue::wake);
    }

    private void wake(JobQueue queue) {
        queue.wake();
        notifications.signal(Notifications.Topic.JOBS);
    }

    /** Makes every key of the job that waits for a later time due now. */
    public void hurry(Job job) {
        hurry(job, null);
    }

    /** Makes one key of the job due now, or every key if {@code key} is null. */
    public void hurry(Job job, @Nullable String key) {
        queueOf(job).hurry(job, key);
        wake(job);
    }

    /** Returns the backlog of each job across all nodes, ordered by name. */
    public List<Backlog> backlogs() {
        return Transactions.call(() -> Queries.select(Backlog.class, """
                        select task_name, count(*) filter (where picked) as running,
                               count(*) filter (where not picked and execution_time <= now()) as due,
                               count(*) filter (where not picked and execution_time > now()) as later,
                               count(*) filter (where consecutive_failures > 0) as failing,
                               coalesce(extract(epoch from now() - min(execution_time) filter (
                                   where not picked and execution_time <= now())), 0)::bigint as waited
                        from (table jobs union all table program_jobs union all table search_jobs) queued
                        group by task_name order by task_name""").list());
    }

    private Optional<Duration> run(Job job, String key) {
        boolean isVerdict = job.queued().urgency() == Job.Urgency.VERDICT_WAITS;
        boolean lesser = !isVerdict && job.queued().queue() == Job.Queue.GENERAL;
        if (lesser && !lesserJobs.tryAcquire()) {
            return Optional.of(JobQueue.POLL);
        }
        if (isVerdict) {
            verdicts.begin();
        }
        try {
            return job.run(key);
        } catch (InterruptedException shuttingDown) {
            // The flag stays cleared, or the key could not be handed back to the database.
            return Optional.of(Duration.ZERO);
        } catch (RuntimeException e) {
            if (job.isObsolete(key)) {
                return Optional.empty();
            }
            throw e;
        } finally {
            if (lesser) {
                lesserJobs.release();
            }
            if (isVerdict) {
                verdicts.end();
            }
        }
    }
}
