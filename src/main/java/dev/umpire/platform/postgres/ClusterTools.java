package dev.umpire.platform.postgres;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.umpire.platform.CannotStart;
import dev.umpire.platform.Secrets;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.apache.commons.io.FileUtils;

/** Runs {@code initdb} and {@code pg_ctl} on the cluster under {@code home}. */
record ClusterTools(Path home, Binaries binaries, ClusterUser user) {
    private static final String ROLE = "umpire";
    private static final int SHOWN_LOG_LINES = 8;

    /** These go on the command line, where they override every configuration file. */
    private static final List<String> SETTINGS = List.of(
            "listen_addresses=127.0.0.1",
            "unix_socket_directories=",
            "fsync=on",
            "synchronous_commit=on",
            "full_page_writes=on",
            "shared_buffers=512MB",
            "log_checkpoints=off",
            "jit=off");

    static Path cluster(Path home) {
        return home.resolve("cluster");
    }

    /** The major version that made the cluster; empty when there is no cluster yet. */
    static OptionalInt madeBy(Path home) throws IOException {
        if (!Files.exists(cluster(home))) {
            return OptionalInt.empty();
        }
        String version = Files.readString(cluster(home).resolve("PG_VERSION")).strip();
        if (!version.matches("\\d{1,4}")) {
            throw new IOException("PG_VERSION holds no version number");
        }
        return OptionalInt.of(Integer.parseInt(version));
    }

    /** The contents of {@code postmaster.pid}. The server may have died since writing it. */
    record LockFile(long process, String port) {}

    /** Returns empty if the file is missing or incomplete. */
    static Optional<LockFile> lockFile(Path home) throws IOException {
        try {
            List<String> lines = Files.readAllLines(cluster(home).resolve("postmaster.pid"), ISO_8859_1);
            return lines.size() >= 4 && lines.get(0).matches("\\d{1,18}")
                    ? Optional.of(new LockFile(
                            Long.parseLong(lines.get(0)), lines.get(3).strip()))
                    : Optional.empty();
        } catch (NoSuchFileException e) {
            return Optional.empty();
        }
    }

    static String jdbcUrl(String port, String password) {
        return "jdbc:postgresql://127.0.0.1:" + port + "/postgres?sslmode=disable&user=" + ROLE + "&password="
                + password;
    }

    static String password(Path home) throws IOException {
        return Files.readString(home.resolve("password")).strip();
    }

    /** Creates the cluster under a temporary name, so that an interrupted first start leaves no half cluster. */
    void create() throws IOException, InterruptedException {
        Path password = home.resolve("password");
        Files.deleteIfExists(password);
        Files.writeString(password, Secrets.of(24), StandardOpenOption.CREATE_NEW, StandardOpenOption.SYNC);
        user.own(password);
        Path partial = home.resolve("partial");
        FileUtils.deleteDirectory(partial.toFile());
        CommandResult initdb = user.run(List.of(
                binaries.program("initdb").toString(),
                "--pgdata=" + partial,
                "--username=" + ROLE,
                "--pwfile=" + password,
                "--auth=scram-sha-256",
                "--encoding=UTF8",
                "--locale=C",
                "--data-checksums"));
        if (!initdb.succeeded()) {
            throw new CannotStart("PostgreSQL could not create its database in " + home + ":\n" + initdb.output());
        }
        Files.move(partial, cluster(home), StandardCopyOption.ATOMIC_MOVE);
    }

    /** Starts the server and waits until it is ready, including any crash recovery. */
    boolean start(int port) throws IOException, InterruptedException {
        String options = "-p " + port + " -c " + String.join(" -c ", SETTINGS);
        return control("start", "--log=" + log(), "--options=" + options);
    }

    boolean stop() throws IOException, InterruptedException {
        return control("stop", "--mode=fast");
    }

    String endOfLog() throws IOException {
        List<String> lines = Files.exists(log()) ? Files.readAllLines(log(), ISO_8859_1) : List.of();
        return String.join("\n", lines.subList(Math.max(0, lines.size() - SHOWN_LOG_LINES), lines.size()));
    }

    private Path log() {
        return home.resolve("server.log");
    }

    private boolean control(String... arguments) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(
                List.of(binaries.program("pg_ctl").toString(), "--pgdata=" + cluster(home), "--wait", "--timeout=600"));
        command.addAll(List.of(arguments));
        return user.run(command).succeeded();
    }
}
