package dev.umpire.platform.jobs;

import com.github.kagkarlsson.scheduler.jdbc.JdbcTaskRepositoryContext;
import com.github.kagkarlsson.scheduler.jdbc.PostgreSqlJdbcCustomization;
import com.github.kagkarlsson.scheduler.task.Execution;
import java.sql.PreparedStatement;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;

/** Replaces the scheduler's statement that takes due jobs, which knows nothing of languages or of cores. */
final class Picking extends PostgreSqlJdbcCustomization {
    /** The commit does not wait for the disk: if it is lost, the job merely runs twice. */
    private static final String PICK = """
            with due as materialized (
                select task_name, task_instance from %1$s
                where not picked and execution_time <= ? and task_name = any (?) and coalesce(language, '') <> all (?)
                order by priority desc, execution_time limit ? for update skip locked),
            taken as (
                update %1$s j set picked = true, picked_by = ?, last_heartbeat = ?, version = version + 1 from due
                where (j.task_name, j.task_instance) = (due.task_name, due.task_instance) returning j.*)
            select *, set_config('synchronous_commit', 'off', true) from taken order by priority desc, execution_time""";

    private final String[] names;
    private final IntUnaryOperator mayStart;
    private final Supplier<Set<String>> leftToOthers;

    /** {@code mayStart} turns the number of unused threads into the number of jobs to take. */
    Picking(List<Job> jobs, IntUnaryOperator mayStart, Supplier<Set<String>> leftToOthers) {
        super(false, false);
        this.names = jobs.stream().map(job -> job.queued().name()).toArray(String[]::new);
        this.mayStart = mayStart;
        this.leftToOthers = leftToOthers;
    }

    @Override
    public List<Execution> lockAndFetchSingleStatement(
            JdbcTaskRepositoryContext context, Instant now, int unusedThreads, boolean byPriority) {
        int limit = mayStart.applyAsInt(unusedThreads);
        if (limit == 0) {
            return List.of();
        }
        String[] languages = leftToOthers.get().toArray(String[]::new);
        return context.jdbcRunner.query(
                PICK.formatted(context.tableName),
                (PreparedStatement statement) -> {
                    setInstant(statement, 1, now);
                    statement.setObject(2, names);
                    statement.setObject(3, languages);
                    statement.setInt(4, limit);
                    statement.setString(5, context.schedulerName.getName());
                    setInstant(statement, 6, now);
                },
                context.resultSetMapper.get());
    }
}
