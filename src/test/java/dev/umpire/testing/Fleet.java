package dev.umpire.testing;

import dev.umpire.platform.DataFolder;
import dev.umpire.platform.Environment;
import dev.umpire.platform.postgres.PrivateCluster;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Two web nodes and two workers, as processes on one PostgreSQL. */
public final class Fleet implements AutoCloseable {
    public static final List<String> WEB = List.of("web-1", "web-2");
    public static final List<String> WORKERS = List.of("worker-1", "worker-2");

    private final Map<String, Map<String, String>> settings = new HashMap<>();
    private final Map<String, ServerProcess> nodes = new ConcurrentHashMap<>();
    private final List<ServerProcess> everStarted = new CopyOnWriteArrayList<>();
    private final DataFolder databaseFolder;
    private final Closeable claim;
    private final PrivateCluster cluster;

    /** Starts the database alone. All that it and the nodes write goes under {@code disk}. */
    public Fleet(Path disk, Path problems) throws IOException {
        databaseFolder = new DataFolder(disk.resolve("database"));
        claim = databaseFolder.claim();
        cluster = PrivateCluster.start(Environment.system(), databaseFolder);
        for (String name : Stream.concat(WEB.stream(), WORKERS.stream()).toList()) {
            Map<String, String> own = ServerProcess.settings(disk.resolve(name));
            own.putAll(Map.of(
                    "UMPIRE_ROLE",
                    WEB.contains(name) ? "web" : "worker",
                    "UMPIRE_DB_URL",
                    cluster.jdbcUrl(),
                    "UMPIRE_ADMIN_PASSWORD",
                    Client.PASSWORD,
                    // So that a validator reaches its gate.
                    "UMPIRE_PROBLEMS_SANDBOX",
                    "off",
                    "UMPIRE_PROBLEMS",
                    problems.toString(),
                    "UMPIRE_POOL_SIZE",
                    "5",
                    "UMPIRE_RATE_LIMITS",
                    "off"));
            settings.put(name, own);
        }
    }

    /** Changes a setting for the node's next start. */
    public void set(String name, String setting, String value) {
        settings.get(name).put(setting, value);
    }

    /** Starts the nodes that are not running, all at the same moment, each on the port that it always has. */
    public void startMissing() {
        startMissing(settings.keySet());
    }

    public void startMissing(Collection<String> among) {
        List<String> names = among.stream()
                .filter(name -> !nodes.containsKey(name) || !node(name).isAlive())
                .toList();
        if (names.isEmpty()) {
            return;
        }
        AtOnce.run(names.size(), i -> nodes.put(names.get(i), ServerProcess.start(settings.get(names.get(i)))));
        names.stream().map(this::node).forEach(everStarted::add);
    }

    public ServerProcess node(String name) {
        return nodes.get(name);
    }

    /** What every node has printed, those that were killed too. */
    public String output() {
        return everStarted.stream()
                .map(node -> "== " + node.address() + "\n" + node.output())
                .collect(Collectors.joining("\n"));
    }

    /** The same user, at this node. */
    public Client at(String name, Client user) {
        return new Client(node(name).address(), user.username(), user.token());
    }

    /** As {@code kill -9} on all its processes. It is started again within a second. */
    public void killDatabase() throws IOException {
        String pid = Files.readAllLines(databaseFolder.postgres().resolve("cluster/postmaster.pid"))
                .get(0);
        ProcessHandle postgres = ProcessHandle.of(Long.parseLong(pid)).orElseThrow();
        Stream.concat(Stream.of(postgres), postgres.descendants()).toList().forEach(ProcessHandle::destroyForcibly);
    }

    /** The first column of each row. */
    public List<String> sql(String query) throws SQLException {
        try (Connection connection = DriverManager.getConnection(cluster.jdbcUrl());
                Statement statement = connection.createStatement();
                ResultSet rows = statement.executeQuery(query)) {
            List<String> column = new ArrayList<>();
            while (rows.next()) {
                column.add(rows.getString(1));
            }
            return column;
        }
    }

    @Override
    public void close() throws IOException {
        nodes.values().forEach(ServerProcess::kill);
        cluster.close();
        claim.close();
    }
}
