package dev.umpire.benchmark;

import dev.umpire.cli.admin.ClassArchive;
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
    private static final String LAUNCHER =
            Path.of("src/dist/bin/umpire").toAbsolutePath().toString();

    /** With a further argument the launcher does not have the JVM list its classes, which would slow the baseline. */
    static final List<String> COMMAND = List.of(LAUNCHER, "serve", "--bare");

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

    /** Gives the bare application Umpire's packaging and a class archive of its own, and returns the settings for that. */
    Map<String, String> settingsWithClassArchive() throws IOException {
        Path archived = data.root().resolveSibling("baseline-archived");
        String jar = Path.of("target/baseline/aot-app/quarkus-run.jar")
                .toAbsolutePath()
                .toString();
        Map<String, String> settings = settings();
        settings.putAll(Map.of("UMPIRE_DATA", archived.toString(), "UMPIRE_LAUNCH_JAR", jar));
        Path list;
        try (ServerProcess server = ServerProcess.start(settings, List.of(LAUNCHER, "serve"))) {
            server.anybody().get("/q/health/ready").expect(200);
            list = archived.resolve("class-archive/run-" + server.pid());
        }
        ClassArchive.create(list, jar, List.of("-XX:+UseSerialGC", "-Xmx512m"));
        return settings;
    }

    @Override
    public void close() throws IOException {
        try (claim) {
            cluster.close();
        }
    }
}
