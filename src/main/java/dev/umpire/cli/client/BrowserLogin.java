package dev.umpire.cli.client;

import dev.umpire.cli.terminal.Terminal;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** Gets a token by a code that its user approves in a browser, on this computer or another. */
final class BrowserLogin {
    private record Methods(boolean passwords, boolean oidc, boolean lms) {}

    private record Code(String deviceCode, String userCode, String url) {}

    private record Secret(String deviceCode) {}

    private record Collected(@Nullable String token) {}

    private static final Duration BETWEEN_POLLS = Duration.ofSeconds(1);

    private BrowserLogin() {}

    /** Whether the server's people are likely to have no password. */
    static boolean isUsual(Remote server) {
        return server.tryGet("sign-in-methods", Methods.class)
                .filter(methods -> !methods.passwords() || methods.oidc() || methods.lms())
                .isPresent();
    }

    /** Waits until the code is approved. It fails once the code has expired or was turned down. */
    static String awaitToken(Remote server) throws InterruptedException {
        Code code = server.post("device-codes", null, Code.class);
        Terminal.note("Open " + code.url() + " in a browser, and approve the code " + code.userCode() + ".");
        Terminal.note("Waiting. To give a password instead, press Ctrl-C and add --username NAME.");
        Request ask = Request.post("device-tokens", new Secret(code.deviceCode()));
        while (true) {
            String token =
                    server.read(server.sendWithRetries(ask), Collected.class).token();
            if (token != null) {
                return token;
            }
            Thread.sleep(BETWEEN_POLLS.toMillis());
        }
    }
}
