package dev.umpire.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URI;
import java.security.SecureRandom;
import java.time.Instant;
import java.util.List;

/** Loads on a second core what a call to a server will need, while picocli reads the command line on the first. */
final class WarmUp extends Thread {
    private record Sample(List<Instant> times) {}

    WarmUp() {
        setDaemon(true);
    }

    @Override
    public void run() {
        try {
            Json.read("{\"times\": [\"2000-01-01T00:00:00Z\"]}".getBytes(UTF_8), Sample.class);
            // This makes the object, and connects to nothing.
            URI.create("http://localhost/").toURL().openConnection();
            // For the names of temporary files.
            new SecureRandom().nextBytes(new byte[1]);
        } catch (IOException e) {
            throw new AssertionError("None of this reads or writes", e);
        }
    }
}
