package dev.umpire.cli.client;

import dev.umpire.account.Profile;
import dev.umpire.account.Role;
import dev.umpire.cli.Failure;
import dev.umpire.cli.terminal.JsonOption;
import dev.umpire.cli.terminal.Prompt;
import dev.umpire.cli.terminal.StandardStream;
import dev.umpire.cli.terminal.Terminal;
import dev.umpire.platform.Environment;
import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Gets a token, and keeps it for the other commands. */
@Command(
        name = "login",
        description = {
            "Signs in to a server, and keeps a token for the other commands.",
            "Where the server has campus sign-in or an LMS, you approve a code in a browser.",
            "Without a terminal, the username and the password are lines on standard input."
        })
public final class Login implements Callable<Integer> {
    private record Credentials(String username, String password) {}

    private record Granted(String token) {}

    private record SignedIn(String url, String username, Role role) {}

    @Parameters(paramLabel = "URL", description = "The server, such as http://127.0.0.1:8080.")
    String url = "";

    @Option(names = "--username", paramLabel = "NAME", description = "Ask only for the password.")
    @Nullable
    String username;

    @Option(names = "--with-token", description = "Ask for a token from the page /account instead.")
    boolean withToken;

    @Option(names = "--browser", description = "Show a code to approve in a browser, and ask for no password.")
    boolean browser;

    @Mixin
    JsonOption format = new JsonOption();

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (withToken && username != null) {
            throw Failure.usage("A token says whose it is, so leave --username out.");
        }
        if (browser && (withToken || username != null)) {
            throw Failure.usage("With --browser, leave --username and --with-token out.");
        }
        Environment environment = Environment.system();
        Remote anonymous = new Remote(url, null, environment);
        String token = withToken ? askForToken() : signIn(anonymous);
        Remote server = new Remote(url, token, environment);
        Request.Answer answer = server.sendWithRetries(Request.get("me"));
        if (answer.status() == 401) {
            throw Failure.refused("The server does not know that token. Make one at " + server.url() + "/account");
        }
        Profile me = server.read(answer, Profile.class);
        new SavedLogin(server.url(), token).write(environment);
        format.print(
                new SignedIn(server.url(), me.username(), me.role()),
                () -> Terminal.say("Signed in to " + server.url() + " as " + me.username() + " ("
                        + me.role().label() + ")."));
        return ExitCode.OK;
    }

    private static String askForToken() throws IOException {
        return new Prompt()
                .askSecret("Token")
                .map(String::strip)
                .filter(Remote::couldBeToken)
                .orElseThrow(() -> Failure.usage("Give the token on a line of its own."));
    }

    /** A script that sends a username and a password works with any server that takes them. */
    private String signIn(Remote server) throws IOException, InterruptedException {
        boolean typed = StandardStream.IN.isTerminal();
        if (browser || (username == null && typed && BrowserLogin.isUsual(server))) {
            return BrowserLogin.awaitToken(server);
        }
        Prompt prompt = new Prompt();
        Optional<String> name = username != null ? Optional.of(username) : prompt.ask("Username");
        if (name.isEmpty() && !typed && BrowserLogin.isUsual(server)) {
            return BrowserLogin.awaitToken(server);
        }
        Optional<String> password = prompt.askSecret("Password");
        if (name.isEmpty() || password.isEmpty()) {
            throw Failure.usage("Give a username and then a password, each on a line of its own.");
        }
        return server.post("tokens", new Credentials(name.get().strip(), password.get()), Granted.class)
                .token();
    }
}
