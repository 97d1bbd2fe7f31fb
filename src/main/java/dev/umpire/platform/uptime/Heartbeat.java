package dev.umpire.platform.uptime;

import dev.umpire.platform.Environment;
import dev.umpire.platform.NodeRole;
import dev.umpire.platform.Queries;
import dev.umpire.platform.Sql;
import io.quarkus.narayana.jta.QuarkusTransaction;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import jakarta.annotation.Priority;
import jakarta.enterprise.event.Event;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Optional;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.apache.commons.lang3.ObjectUtils;
import org.apache.commons.lang3.concurrent.BasicThreadFactory;
import org.jboss.logging.Logger;

/** Tells the database every second that this node is serving, and records an outage when no node has done so. */
@Singleton
public final class Heartbeat {
    /** When the row was last stamped by a node's clock, and how long ago that is by the database's. */
    private record LastBeat(Instant nodeTime, long millisAgo) {}

    private static final Logger LOG = Logger.getLogger(Heartbeat.class);
    private static final Duration SHORTEST_OUTAGE = Duration.ofSeconds(3);

    /** One statement, so that a node that hangs holds no lock. It leaves a stamp that is too old as it is. */
    private static final String STAMP = """
            insert into heartbeat as last (node_time, database_time) values (?, clock_timestamp())
            on conflict (only_row) do update set node_time = excluded.node_time, database_time = excluded.database_time
            where clock_timestamp() - last.database_time <= ? * interval '1 second'""";

    private static final String LOCK = """
            with last as materialized (select * from heartbeat for update)
            select node_time, cast(extract(epoch from clock_timestamp() - database_time) * 1000 as bigint) as millis_ago
            from last""";

    private final InstantSource clock;
    private final Event<Outage> outages;
    private final ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor(
            BasicThreadFactory.builder().namingPattern("heartbeat").daemon(true).build());

    private volatile Instant lastSuccess = Instant.EPOCH;

    /** Used by the timer's thread alone, to log a run of failures once. */
    private boolean failing;

    Heartbeat(InstantSource clock, Event<Outage> outages) {
        this.clock = clock;
        this.outages = outages;
    }

    /** Starts last, since the node serves nothing while it loads its problems. */
    @SuppressWarnings("FutureReturnValueIgnored") // The task handles its own failures.
    void start(@Observes @Priority(Integer.MAX_VALUE) StartupEvent event, Environment environment) {
        if (NodeRole.from(environment) != NodeRole.WORKER) {
            timer.scheduleWithFixedDelay(this::beatOrLog, 0, 1, TimeUnit.SECONDS);
        }
    }

    void stop(@Observes ShutdownEvent event) {
        timer.shutdown();
    }

    /** Returns once any outage that has just ended is recorded and its observers have committed. Usually at once. */
    public void catchUp() {
        if (clock.instant().isAfter(lastSuccess.plus(SHORTEST_OUTAGE))) {
            QuarkusTransaction.suspendingExisting().run(this::beat);
        }
    }

    private void beatOrLog() {
        try {
            beat();
            failing = false;
        } catch (RuntimeException e) {
            if (!failing && !timer.isShutdown()) {
                LOG.warnf("Could not record that this node is up, and will keep trying: %s", e);
            }
            failing = true;
        }
    }

    private void beat() {
        Instant now = clock.instant();
        if (Sql.executeAnywhere(STAMP, now, SHORTEST_OUTAGE.toSeconds()) == 0) {
            QuarkusTransaction.requiringNew()
                    .call(this::recordOutage)
                    .ifPresent(outage -> LOG.warnf("No node took work from %s to %s.", outage.beganAt, outage.endedAt));
        }
        lastSuccess = now;
    }

    /** Records nothing if another node was first, or if only one of the two clocks moved, which means that it was set. */
    private Optional<Outage> recordOutage() {
        // Should this node hang with the lock, the others must not wait for good.
        Queries.update("set local idle_in_transaction_session_timeout = '30s'");
        LastBeat last = Queries.select(LastBeat.class, LOCK).getSingleResult();
        Instant now = clock.instant();
        Duration silence = ObjectUtils.min(Duration.ofMillis(last.millisAgo()), Duration.between(last.nodeTime(), now));
        Optional<Outage> found = Optional.empty();
        if (silence.compareTo(SHORTEST_OUTAGE) > 0) {
            Outage outage = new Outage();
            outage.beganAt = now.minus(silence);
            outage.endedAt = now;
            outage.persist();
            outages.fire(outage);
            found = Optional.of(outage);
        }
        Queries.update("update heartbeat set node_time = ?1, database_time = clock_timestamp()", clock.instant());
        return found;
    }
}
