package dev.umpire.benchmark;

import dev.umpire.platform.DataFolder;
import dev.umpire.platform.Environment;
import dev.umpire.platform.postgres.PrivateCluster;
import dev.umpire.testing.ServerProcess;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** The bare application's running PostgreSQL, and how to start it: through the same launcher, so with the same JVM options. */
final class Baseline implements Closeable {
    static final List<String> COMMAND =
            List.of(Path.of("src/dist/bin/umpire").toAbsolutePath().toString(), "serve");

    private final DataFolder data;
    private final Closeable claim;
    private final PrivateCluster cluster;

    Baseline(Path folder) {
        data = new DataFolder(folder.resolve("baseline"));
        claim = data.claim();
        cluster = PrivateCluster.start(Environment.system(), data);
    }

    Map<String, String> settings() {
        Map<String, String> settings = ServerProcess.settings(data.root());
        settings.put("QUARKUS_DATASOURCE_JDBC_URL", cluster.jdbcUrl());
        settings.put(
                "UMPIRE_LAUNCH_JAR",
                Path.of("target/baseline/quarkus-app/quarkus-run.jar")
                        .toAbsolutePath()
                        .toString());
        return settings;
    }

    @Override
    public void close() throws IOException {
        try (claim) {
            cluster.close();
        }
    }
}
