package dev.umpire.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.umpire.testing.Client;
import dev.umpire.testing.Requirements;
import dev.umpire.testing.ServerProcess;
import dev.umpire.testing.Shell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A user at a shell, in a home folder of their own. */
final class Desk {
    /** What a command printed on each stream. */
    record Printed(String out, String err) {
        /** Fails unless standard output is exactly one document. */
        JsonNode json() throws IOException {
            return new ObjectMapper()
                    .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
                    .readTree(out);
        }
    }

    private final Path home;
    private final Map<String, String> environment = new HashMap<>();

    Desk(Path home, Client user) {
        this.home = home;
        set("HOME", home.toString()).set("XDG_CONFIG_HOME", "").set("XDG_DATA_HOME", "");
        set("TERM", "xterm").set("NO_COLOR", "").set("SHELL", "/bin/sh");
        set("PATH", Path.of(ServerProcess.LAUNCHER).getParent() + ":" + System.getenv("PATH"));
        set("UMPIRE_URL", user.server().toString()).set("UMPIRE_TOKEN", user.token());
    }

    Desk set(String name, String value) {
        environment.put(name, value);
        return this;
    }

    ProcessBuilder command(String... words) {
        return Shell.command(environment, List.of(words)).directory(home.toFile());
    }

    Printed umpire(int exitCode, String... arguments) throws IOException {
        return run(
                exitCode,
                Stream.concat(Stream.of(ServerProcess.LAUNCHER), Stream.of(arguments))
                        .toArray(String[]::new));
    }

    Printed shell(int exitCode, String line) throws IOException {
        return run(exitCode, "sh", "-c", line);
    }

    /** All that reaches a real terminal. */
    String atTerminal(int exitCode, String line) throws IOException {
        return run(exitCode, Requirements.program("script").toString(), "-qec", line, "/dev/null")
                .out();
    }

    private Printed run(int exitCode, String... words) throws IOException {
        Path errors = Files.createTempFile("umpire-test", ".txt");
        try {
            Shell ended = Shell.run(command(words).redirectErrorStream(false).redirectError(errors.toFile()));
            Printed printed = new Printed(ended.output(), Files.readString(errors));
            assertThat(ended.exitCode()).as(printed.toString()).isEqualTo(exitCode);
            return printed;
        } finally {
            Files.delete(errors);
        }
    }
}
