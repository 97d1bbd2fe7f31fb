package dev.umpire.cli.terminal;

import dev.umpire.cli.client.Json;
import picocli.CommandLine.Option;

/** The option {@code --json}. A command gives its result once, at its end, so standard output holds one document. */
public final class JsonOption {
    public static final String OPTION = "--json";

    /** The document that a failed command prints in place of its result. */
    public record Fault(String error) {}

    @Option(names = OPTION, description = "Print the result as one JSON document.")
    public boolean json;

    public void print(Record result, Runnable asText) {
        if (json) {
            System.out.println(Json.write(result));
        } else {
            asText.run();
        }
    }
}
