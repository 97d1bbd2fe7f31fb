package dev.umpire.cli.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.Console;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.Optional;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/** Asks at a terminal, and else reads lines from standard input. An answer is empty at the end of the input. */
public final class Prompt {
    private final @Nullable Console console = StandardStream.console().orElse(null);
    private final BufferedReader lines = new BufferedReader(new InputStreamReader(System.in, UTF_8));

    public Optional<String> ask(String question) throws IOException {
        if (console != null) {
            return Optional.ofNullable(console.readLine("%s: ", question));
        }
        if (StandardStream.IN.isTerminal()) {
            System.err.print(question + ": ");
        }
        return Optional.ofNullable(lines.readLine());
    }

    /** Asks without echoing the answer. */
    public Optional<String> askSecret(String question) throws IOException {
        if (console != null) {
            return Optional.ofNullable(console.readPassword("%s: ", question)).map(String::new);
        }
        if (!StandardStream.IN.isTerminal()) {
            return ask(question);
        }
        // With its output in a pipe Java has no console, though somebody is typing. The hook is for Ctrl-C.
        Thread restore = new Thread(() -> stty("echo"));
        Runtime.getRuntime().addShutdownHook(restore);
        stty("-echo");
        try {
            return ask(question);
        } finally {
            stty("echo");
            Runtime.getRuntime().removeShutdownHook(restore);
            System.err.println();
        }
    }

    private static void stty(String setting) {
        Uncheck.get(() -> new ProcessBuilder("stty", setting).inheritIO().start())
                .onExit()
                .join();
    }
}
