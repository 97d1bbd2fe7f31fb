package dev.umpire.problem.pool;

import dev.umpire.platform.Queries;
import dev.umpire.platform.Transactions;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.InstantSource;
import java.util.Map;
import java.util.stream.Collectors;

/** Records how many requests wait for each pool, and which pools back off. It is in the database, since requests and jobs may be on any node. */
@Singleton
record PoolStates(InstantSource clock) {
    /**
     * The state of one pool.
     *
     * @param waiters 0 after two seconds without a request finding it empty; a waiter polls several times a second
     * @param backoff how much longer no cases are made for it
     */
    record State(int waiters, Duration backoff) {
        static final State IDLE = new State(0, Duration.ZERO);

        boolean failing() {
            return !backoff.isZero();
        }
    }

    private record Row(long revisionId, String part, int waiters, long backoffSeconds) {}

    /** Returns the pools that have waiters or are backing off. */
    Map<PoolId, State> all() {
        return Transactions.call(
                        () -> Queries.select(Row.class, """
                                select * from (
                                    select revision_id, part,
                                        case when waited_at > now() - interval '2 s' then waiters else 0 end as waiters,
                                        greatest(0, ceil(extract(epoch from resting_until - ?1)))::bigint as rest
                                    from pools) states
                                where waiters > 0 or rest > 0""", clock.instant()).list())
                .stream()
                .collect(Collectors.toMap(
                        row -> new PoolId(row.revisionId(), row.part()),
                        row -> new State(row.waiters(), Duration.ofSeconds(row.backoffSeconds()))));
    }

    State of(PoolId pool) {
        return all().getOrDefault(pool, State.IDLE);
    }

    void noteWaiters(PoolId pool, int waiters) {
        write("""
                insert into pools (revision_id, part, waiters, waited_at) values (?1, ?2, ?3, now())
                on conflict (revision_id, part) do update set waiters = excluded.waiters, waited_at = now()""", pool, waiters);
    }

    void backOff(PoolId pool, Duration time) {
        write("""
                insert into pools (revision_id, part, resting_until) values (?1, ?2, ?3)
                on conflict (revision_id, part) do update set resting_until = excluded.resting_until""", pool, clock.instant().plus(time));
    }

    private static void write(String sql, PoolId pool, Object value) {
        Transactions.run(() -> Queries.update(sql, pool.revisionId(), pool.part(), value));
    }
}
