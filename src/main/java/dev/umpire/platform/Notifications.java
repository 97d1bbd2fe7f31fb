package dev.umpire.platform;

import dev.umpire.platform.postgres.SideConnections;
import io.quarkus.runtime.ShutdownEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.jboss.logging.Logger;
import org.postgresql.PGConnection;
import org.postgresql.PGNotification;

/**
 * Tells the other nodes that something has been committed, through LISTEN and NOTIFY. It is only a hint, with no
 * content: a listener is also called every second, and finds out from the database what has happened.
 */
@Singleton
public final class Notifications {
    /** The subject of a notification. */
    public enum Topic {
        STANDINGS("umpire"),
        JOBS("umpire_jobs"),
        SITTINGS("umpire_sittings");

        private final String channel;

        Topic(String channel) {
            this.channel = channel;
        }
    }

    private interface Work {
        void run() throws SQLException, InterruptedException;
    }

    private static final Logger LOG = Logger.getLogger(Notifications.class);
    private static final int SWEEP_MILLIS = 1000;

    /** A NOTIFY is a commit under a lock that all share, so a burst of news is sent as one. */
    private static final long GAP_MILLIS = 40;

    private final String node = UUID.randomUUID().toString();
    private final Set<Topic> unsent = ConcurrentHashMap.newKeySet();
    private final Semaphore news = new Semaphore(0);
    private final Map<Topic, Runnable> listeners = new ConcurrentHashMap<>();
    private final List<Thread> threads = new CopyOnWriteArrayList<>();
    private final DataSource database;
    private final String jdbcUrl;
    private volatile boolean stopped;

    Notifications(DataSource database, @ConfigProperty(name = "quarkus.datasource.jdbc.url") String jdbcUrl) {
        this.database = database;
        this.jdbcUrl = jdbcUrl;
        start("notify", this::send);
        start("listen", this::receive);
    }

    /** Notifies the other nodes without blocking. Call it after the commit. */
    public void signal(Topic topic) {
        if (unsent.add(topic)) {
            news.release();
        }
    }

    /** Calls the topic's one listener after another node's signal, and at least once a second. All share a thread. */
    public void listen(Topic topic, Runnable listener) {
        listeners.put(topic, listener);
    }

    void stop(@Observes ShutdownEvent event) {
        stopped = true;
        threads.forEach(Thread::interrupt);
    }

    private void start(String name, Work work) {
        Thread thread = new Thread(() -> keepRunning(name, work), name);
        thread.setDaemon(true);
        threads.add(thread);
        thread.start();
    }

    private void keepRunning(String name, Work work) {
        try {
            while (!stopped) {
                try {
                    work.run();
                } catch (SQLException | RuntimeException e) {
                    Thread.sleep(SWEEP_MILLIS);
                    LOG.warnf("Could not %s for news between nodes, and will try again: %s", name, e);
                }
            }
        } catch (InterruptedException shuttingDown) {
            Thread.currentThread().interrupt();
        }
    }

    private void send() throws SQLException, InterruptedException {
        news.acquire();
        news.drainPermits();
        List<Topic> due = Stream.of(Topic.values()).filter(unsent::remove).toList();
        try (Connection connection = database.getConnection();
                Statement statement = connection.createStatement()) {
            for (Topic topic : due) {
                statement.execute("notify " + topic.channel + ", '" + node + "'");
            }
        }
        Thread.sleep(GAP_MILLIS);
    }

    /** Listens on a connection of its own, because the pool would hand a listening connection to others. */
    private void receive() throws SQLException {
        try (Connection connection = SideConnections.open(jdbcUrl, SideConnections.PATIENCE);
                Statement statement = connection.createStatement()) {
            for (Topic topic : Topic.values()) {
                statement.execute("listen " + topic.channel);
            }
            PGConnection postgres = connection.unwrap(PGConnection.class);
            long sweptAt = System.nanoTime();
            while (!stopped) {
                Set<String> heard = Stream.of(postgres.getNotifications(SWEEP_MILLIS / 4))
                        .filter(notification -> !node.equals(notification.getParameter()))
                        .map(PGNotification::getName)
                        .collect(Collectors.toSet());
                boolean sweep = System.nanoTime() - sweptAt > TimeUnit.MILLISECONDS.toNanos(SWEEP_MILLIS);
                if (sweep) {
                    // A dead connection is noticed only when a query times out.
                    statement.execute("select 1");
                    sweptAt = System.nanoTime();
                }
                listeners.forEach((topic, listener) -> {
                    if (!stopped && (sweep || heard.contains(topic.channel))) {
                        listener.run();
                    }
                });
            }
        }
    }
}
