package dev.umpire.cli;

import java.util.List;

/** The entry point of the jar that a server offers. It has only the commands that need none of the server's libraries. */
public final class DownloadedClient {
    private static final List<String> COMMANDS = List.of(
            "login",
            "problems",
            "solve",
            "stress",
            "submit",
            "leaderboard",
            "completion",
            "publish",
            "rejudge",
            "compare");

    private DownloadedClient() {}

    public static void main(String... arguments) {
        Umpire.offerOnly(COMMANDS);
        Umpire.main(arguments);
    }
}
