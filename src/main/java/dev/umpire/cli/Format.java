package dev.umpire.cli;

import picocli.CommandLine.Option;

/** The option {@code --json}. A command gives its result once, at its end, so standard output holds one document. */
final class Format {
    static final String OPTION = "--json";

    /** What stands in for the result of a command that has none. */
    record Fault(String error) {}

    @Option(names = OPTION, description = "Print the result as one JSON document.")
    boolean json;

    void print(Record result, Runnable asText) {
        if (json) {
            System.out.println(Json.write(result));
        } else {
            asText.run();
        }
    }
}
