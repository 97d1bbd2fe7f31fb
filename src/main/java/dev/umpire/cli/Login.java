package dev.umpire.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.umpire.account.Profile;
import dev.umpire.platform.Environment;
import java.io.BufferedReader;
import java.io.Console;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Gets a token, and keeps it for the other commands. */
@Command(
        name = "login",
        description = {
            "Signs in to a server, and keeps a token for the other commands.",
            "Without a terminal, the username and the password are lines on standard input."
        })
final class Login implements Callable<Integer> {
    private record Credentials(String username, String password) {}

    private record Granted(String token) {}

    @Parameters(paramLabel = "URL", description = "The server, such as http://127.0.0.1:8080.")
    String url = "";

    @Option(names = "--username", paramLabel = "NAME", description = "Ask only for the password.")
    @Nullable
    String username;

    @Override
    public Integer call() throws IOException, InterruptedException {
        Remote server = new Remote(url, null);
        String token = server.post("tokens", ask(), Granted.class).token();
        Profile me = new Remote(url, token).get("me", Profile.class);
        new SavedLogin(server.url(), token).write(Environment.system());
        System.out.println(Terminal.safe("Signed in to " + server.url() + " as " + me.username() + " ("
                + me.role().label() + ")."));
        return ExitCode.OK;
    }

    private Credentials ask() throws IOException {
        String name;
        String password;
        Console console = Terminal.console().orElse(null);
        if (console != null) {
            name = username != null ? username : console.readLine("Username: ");
            password = Optional.ofNullable(console.readPassword("Password: "))
                    .map(String::new)
                    .orElse(null);
        } else {
            BufferedReader lines = new BufferedReader(new InputStreamReader(System.in, UTF_8));
            name = username != null ? username : lines.readLine();
            password = lines.readLine();
        }
        if (name == null || password == null) {
            throw Failure.usage("Give a username and then a password, each on a line of its own.");
        }
        return new Credentials(name.strip(), password);
    }
}
