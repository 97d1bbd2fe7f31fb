package dev.umpire.problem.pool;

import dev.umpire.platform.Transactions;
import io.quarkus.hibernate.orm.panache.Panache;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.InstantSource;
import java.util.Map;
import java.util.stream.Collectors;

/** Who waits for which pool, and which pools rest. It is in the database, since requests and jobs may be on any node. */
@Singleton
final class PoolStates {
    /**
     * The state of one pool.
     *
     * @param waiters 0 once no request has found it empty for two seconds; one that waits looks several times a second
     * @param rest what is left of it
     */
    record State(int waiters, Duration rest) {
        static final State CALM = new State(0, Duration.ZERO);

        boolean resting() {
            return !rest.isZero();
        }
    }

    private record Row(long revisionId, String part, int waiters, long restSeconds) {}

    private final InstantSource clock;

    PoolStates(InstantSource clock) {
        this.clock = clock;
    }

    /** Leaves out the pools that are calm. */
    Map<PoolId, State> all() {
        return Transactions.call(() -> Panache.getSession()
                        .createNativeQuery("""
                                select * from (
                                    select revision_id, part,
                                        case when waited_at > now() - interval '2 s' then waiters else 0 end as waiters,
                                        greatest(0, ceil(extract(epoch from resting_until - ?1)))::bigint as rest
                                    from pools) states
                                where waiters > 0 or rest > 0""", Row.class)
                        .setParameter(1, clock.instant())
                        .list())
                .stream()
                .collect(Collectors.toMap(
                        row -> new PoolId(row.revisionId(), row.part()),
                        row -> new State(row.waiters(), Duration.ofSeconds(row.restSeconds()))));
    }

    State of(PoolId pool) {
        return all().getOrDefault(pool, State.CALM);
    }

    void noteWaiters(PoolId pool, int waiters) {
        write("""
                insert into pools (revision_id, part, waiters, waited_at) values (?1, ?2, ?3, now())
                on conflict (revision_id, part) do update set waiters = excluded.waiters, waited_at = now()""", pool, waiters);
    }

    void rest(PoolId pool, Duration time) {
        write("""
                insert into pools (revision_id, part, resting_until) values (?1, ?2, ?3)
                on conflict (revision_id, part) do update set resting_until = excluded.resting_until""", pool, clock.instant().plus(time));
    }

    private static void write(String sql, PoolId pool, Object value) {
        Transactions.run(() -> Panache.getSession()
                .createNativeMutationQuery(sql)
                .setParameter(1, pool.revisionId())
                .setParameter(2, pool.part())
                .setParameter(3, value)
                .executeUpdate());
    }
}
