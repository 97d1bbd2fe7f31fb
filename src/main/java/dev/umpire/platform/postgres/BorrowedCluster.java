package dev.umpire.platform.postgres;

import dev.umpire.platform.CannotStart;
import dev.umpire.platform.DataFolder;
import dev.umpire.platform.Environment;
import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The private cluster, run by a backup or a restore in place of a server. It stops with the command. */
final class BorrowedCluster implements Database {
    private final Closeable lock;

    /** Null until it has started, and once it has stopped. */
    private @Nullable PrivateCluster cluster;

    private BorrowedCluster(Closeable lock) {
        this.lock = lock;
    }

    /** Makes a cluster if there is none, and refuses while a server runs. */
    static Database take(Environment environment, DataFolder data) {
        Closeable lock = data.tryLock()
                .orElseThrow(() -> new CannotStart("An Umpire server, backup or restore is using the data folder "
                        + data.root() + ". Stop it, or name another folder with UMPIRE_DATA."));
        return new BorrowedCluster(lock).start(environment, data);
    }

    /** Joins the cluster of a server that runs, and else starts it. */
    static Database share(Environment environment, DataFolder data) {
        if (Files.notExists(ClusterTools.cluster(data.postgres()))) {
            throw new CannotStart("There is no database in " + data.root()
                    + ". Set UMPIRE_DATA or UMPIRE_DB_URL as for the server, and run this as the server's user.");
        }
        Optional<Closeable> lock = data.tryLock();
        return lock.isPresent() ? new BorrowedCluster(lock.get()).start(environment, data) : join(data);
    }

    private static Database join(DataFolder data) {
        try {
            ClusterTools.LockFile running = ClusterTools.lockFile(data.postgres())
                    .orElseThrow(() -> new CannotStart("A server has the data folder " + data.root()
                            + ", but its private PostgreSQL is not running. If it is starting or stopping, try again."
                            + " If it has UMPIRE_DB_URL, set that here too."));
            return new ExistingDatabase(ClusterTools.jdbcUrl(running.port(), ClusterTools.password(data.postgres())));
        } catch (IOException e) {
            throw new CannotStart(
                    "The database in " + data.postgres() + " cannot be read (" + e
                            + "). Run this as the server's user.",
                    e);
        }
    }

    /** Synchronized, so that a signal during the start waits for a cluster that it can stop. */
    private synchronized Database start(Environment environment, DataFolder data) {
        Runtime.getRuntime().addShutdownHook(new Thread(this::close));
        cluster = PrivateCluster.start(environment, data);
        return this;
    }

    @Override
    public synchronized String jdbcUrl() {
        if (cluster == null) {
            throw new CannotStart("The command was interrupted.");
        }
        return cluster.jdbcUrl();
    }

    @Override
    public synchronized void close() {
        try (lock) {
            if (cluster != null) {
                cluster.close();
                cluster = null;
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
