package dev.umpire.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;

/** A server in a process of its own, started as its operator would. */
public final class ServerProcess implements AutoCloseable {
    public static final String LAUNCHER = Path.of("umpire").toAbsolutePath().toString();

    private final Process process;
    private final URI address;
    private final List<String> printed = new CopyOnWriteArrayList<>();
    private final CompletableFuture<Boolean> ready = new CompletableFuture<>();

    private ServerProcess(Process process, URI address) {
        this.process = process;
        this.address = address;
    }

    /** A new temporary folder that other users may enter, as PostgreSQL's must when the tests run as root. */
    public static Path newFolder() {
        try {
            return Files.setPosixFilePermissions(
                    Files.createTempDirectory("umpire-test"), PosixFilePermissions.fromString("rwxr-xr-x"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Settings for a quiet server on a free port, to be changed at will. */
    public static Map<String, String> settings(Path data) {
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return new HashMap<>(Map.of(
                    "UMPIRE_LANGUAGES", System.getenv().getOrDefault("UMPIRE_LANGUAGES", ""),
                    "UMPIRE_DATA", data.toString(),
                    "UMPIRE_PORT", Integer.toString(free.getLocalPort()),
                    "UMPIRE_POOL_SIZE", "0"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static ServerProcess start(Map<String, String> settings) {
        return start(settings, List.of(LAUNCHER, "serve"));
    }

    /** Returns once the server says that it is ready. */
    public static ServerProcess start(Map<String, String> settings, List<String> command) {
        try {
            ServerProcess server = new ServerProcess(
                    Shell.command(settings, command).directory(new File("/")).start(),
                    URI.create("http://127.0.0.1:" + settings.get("UMPIRE_PORT")));
            new Thread(server::listen).start();
            if (!server.ready.completeOnTimeout(false, 3, TimeUnit.MINUTES).join()) {
                server.close();
                throw new AssertionError("The server did not start:\n" + server.output());
            }
            return server;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void listen() {
        try (BufferedReader lines = process.inputReader(UTF_8)) {
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                printed.add(line);
                if (line.contains(" is ready at ")) {
                    ready.complete(true);
                }
            }
        } catch (IOException e) {
            printed.add(e.toString());
        } finally {
            ready.complete(false);
        }
    }

    public URI address() {
        return address;
    }

    public Client anybody() {
        return Client.anonymous(address);
    }

    public String output() {
        return String.join("\n", printed);
    }

    public long pid() {
        return process.pid();
    }

    public boolean isAlive() {
        return process.isAlive();
    }

    /** As {@code kill -9}. */
    public void kill() {
        process.toHandle().destroyForcibly();
        process.onExit().join();
    }

    /** As {@code kill}, and waits for the end. */
    @Override
    public void close() {
        process.toHandle().destroy();
        process.onExit().orTimeout(1, TimeUnit.MINUTES).join();
    }
}
