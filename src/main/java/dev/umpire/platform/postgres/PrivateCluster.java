package dev.umpire.platform.postgres;

import dev.umpire.platform.CannotStart;
import dev.umpire.platform.DataFolder;
import dev.umpire.platform.Environment;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.apache.commons.lang3.SystemUtils;
import org.jboss.logging.Logger;

/** The PostgreSQL in the data folder: started with the server, started again if it dies, and stopped on close. */
public final class PrivateCluster implements Database {
    private static final Logger LOG = Logger.getLogger(PrivateCluster.class);
    private static final int START_TRIES = 10;

    private final ClusterTools tools;
    private final Path cluster;
    private final String password;
    private final int port;
    private final ScheduledExecutorService watchdog = Executors.newSingleThreadScheduledExecutor();
    private boolean closed;

    private PrivateCluster(ClusterTools tools) throws IOException {
        this.tools = tools;
        this.cluster = ClusterTools.cluster(tools.home());
        this.password = ClusterTools.password(tools.home());
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            this.port = free.getLocalPort();
        }
    }

    /** The caller must have claimed or locked the data folder. */
    public static PrivateCluster start(Environment environment, DataFolder data) {
        try {
            PrivateCluster started = new PrivateCluster(prepare(environment, data));
            // A cluster that outlived a killed server is stopped cleanly, which also ends that server's sessions.
            if (started.isRunning()) {
                started.tools.stop();
            }
            started.launch();
            Future<?> unused = started.watchdog.scheduleWithFixedDelay(started::revive, 1, 1, TimeUnit.SECONDS);
            return started;
        } catch (IOException e) {
            throw new CannotStart("The database in " + data.postgres() + " cannot be opened: " + e, e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CannotStart("The start of PostgreSQL was interrupted.", e);
        }
    }

    private static ClusterTools prepare(Environment environment, DataFolder data)
            throws IOException, InterruptedException {
        DataFolder.createPrivate(data.postgres());
        Path home = data.postgres().toRealPath();
        // initdb and pg_ctl pass paths through a shell, in double quotes.
        if (!SystemUtils.IS_OS_WINDOWS && (home + " " + data.root()).matches("(?s).*[\"$`\\\\\n].*")) {
            throw CannotStart.badSetting("PostgreSQL cannot work in " + data.root() + ". Set UMPIRE_DATA to a path"
                    + " without a double quote, dollar sign, backtick, backslash or line break.");
        }
        OptionalInt madeBy = ClusterTools.madeBy(home);
        Binaries binaries = Binaries.choose(environment, data, madeBy);
        ClusterTools tools = new ClusterTools(home, binaries, ClusterUser.choose(data, binaries));
        tools.user().own(home);
        if (madeBy.isEmpty()) {
            tools.create();
        }
        return tools;
    }

    @Override
    public String jdbcUrl() {
        return ClusterTools.jdbcUrl(Integer.toString(port), password);
    }

    /** Tries more than once: PostgreSQL refuses to start until the last child of a killed one has noticed. */
    private void launch() throws IOException, InterruptedException {
        for (int tries = 0; tries < START_TRIES; tries++) {
            // PostgreSQL would believe a lock file that names a zombie, or a process that has since been given the id.
            if (!isRunning()) {
                Files.deleteIfExists(cluster.resolve("postmaster.pid"));
            }
            if (tools.start(port)) {
                return;
            }
            Thread.sleep(500);
        }
        throw new CannotStart("PostgreSQL did not start in " + cluster + ". Its log ends:\n" + tools.endOfLog());
    }

    /** Believes the lock file only if its process is this cluster's server, or its port takes this password. */
    private boolean isRunning() throws IOException {
        Optional<ClusterTools.LockFile> lock = ClusterTools.lockFile(tools.home());
        if (lock.isEmpty()) {
            return false;
        }
        boolean ours = ProcessHandle.of(lock.get().process())
                .flatMap(process -> process.info().commandLine())
                .filter(command -> command.contains("postgres -D " + cluster))
                .isPresent();
        return ours || answers(lock.get().port());
    }

    private boolean answers(String port) {
        try (Connection connection =
                new org.postgresql.Driver().connect(ClusterTools.jdbcUrl(port, password) + "&loginTimeout=5", null)) {
            return connection != null;
        } catch (SQLException e) {
            // "Too many clients" and "starting up" also show that it is alive.
            return "53300".equals(e.getSQLState()) || "57P03".equals(e.getSQLState());
        }
    }

    private synchronized void revive() {
        try {
            if (!closed && !isRunning()) {
                LOG.warn("The private PostgreSQL has died. Starting it again.");
                launch();
            }
        } catch (IOException | CannotStart e) {
            LOG.error(e.getMessage());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public synchronized void close() {
        closed = true;
        watchdog.shutdown();
        try {
            tools.stop();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
