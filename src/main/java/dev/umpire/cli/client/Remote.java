package dev.umpire.cli.client;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.umpire.cli.Failure;
import dev.umpire.platform.CannotStart;
import dev.umpire.platform.Environment;
import dev.umpire.platform.http.Api;
import java.io.IOException;
import java.net.ConnectException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URLEncoder;
import java.net.UnknownHostException;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import javax.net.ssl.SSLException;
import org.jspecify.annotations.Nullable;

/** Calls a server's API. */
public final class Remote {
    private record Complaint(String detail) {}

    private static final Duration PAUSE = Duration.ofMillis(400);

    /** The default time to keep retrying, which is long enough for a server to restart. */
    private static final int RETRY_SECONDS = 60;

    private final String url;
    private final @Nullable String token;
    private final Duration timeout;
    private boolean heard;

    Remote(String address, @Nullable String token, Environment environment) {
        this.url = normalised(address);
        this.token = token;
        this.timeout = Duration.ofSeconds(environment.number("UMPIRE_RETRY_SECONDS", RETRY_SECONDS, 0, 86_400));
    }

    /** Finds the server in the settings or the saved login. A saved token goes only to the server that issued it. */
    private static Optional<Remote> find(Environment environment) {
        Optional<String> url = environment.text("UMPIRE_URL").map(Remote::normalised);
        Optional<String> token = environment.text("UMPIRE_TOKEN").map(String::strip);
        if (url.isEmpty() || token.isEmpty()) {
            Optional<String> wanted = url;
            Optional<SavedLogin> saved = SavedLogin.read(environment)
                    .filter(login -> wanted.orElse(login.url()).equals(login.url()));
            url = url.or(() -> saved.map(SavedLogin::url));
            token = token.or(() -> saved.map(SavedLogin::token));
        }
        if (token.isPresent() && !couldBeToken(token.get())) {
            throw signInFirst(url.orElse("URL"));
        }
        return url.isEmpty() ? Optional.empty() : Optional.of(new Remote(url.get(), token.orElse(null), environment));
    }

    /** Guesses whether the command will use HTTPS. Bad settings are left for the command to report. */
    static boolean expectsTls(Environment environment) {
        try {
            return find(environment)
                    .filter(server -> server.url.regionMatches(true, 0, "https", 0, 5))
                    .isPresent();
        } catch (Failure | CannotStart theCommandWillReportIt) {
            return false;
        }
    }

    public static Remote signedIn(Environment environment) {
        Remote server = find(environment).orElseThrow(() -> signInFirst("URL"));
        if (!server.isSignedIn()) {
            throw signInFirst(server.url);
        }
        return server;
    }

    /** Returns the server for a public request, with a token if there is one. */
    public static Remote known(Environment environment) {
        return find(environment)
                .orElseThrow(() -> Failure.usage("Name a server first: umpire login URL, or set UMPIRE_URL."));
    }

    private static Failure signInFirst(String url) {
        return Failure.usage("Sign in first: umpire login " + url);
    }

    static boolean couldBeToken(String text) {
        return text.matches("[!-~]+");
    }

    private static String normalised(String address) {
        String url = address.strip().replaceFirst("(/api/v1)?/*$", "");
        try {
            if (url.matches("(?i)https?://[^?#]+")) {
                URI parsed = new URI(url);
                if (parsed.getHost() != null && parsed.getPort() <= 65_535) {
                    return url;
                }
            }
            throw new URISyntaxException(url, "no server");
        } catch (URISyntaxException e) {
            throw Failure.usage("'" + address + "' is no server's address, such as http://127.0.0.1:8080.");
        }
    }

    /** The path with one more query parameter, unless that is null. */
    public static String with(String path, String name, @Nullable Object value) {
        return value == null
                ? path
                : path + (path.contains("?") ? "&" : "?") + name + "=" + URLEncoder.encode(value.toString(), UTF_8);
    }

    public String url() {
        return url;
    }

    public boolean isSignedIn() {
        return token != null;
    }

    public <T extends Record> T get(String path, Class<T> type) throws InterruptedException {
        return read(sendWithRetries(Request.get(path)), type);
    }

    /** Like {@link #get}, but returns empty for a 404. */
    public <T extends Record> Optional<T> lookUp(String path, Class<T> type) throws InterruptedException {
        Request.Answer answer = sendWithRetries(Request.get(path));
        return answer.status() == 404 ? Optional.empty() : Optional.of(read(answer, type));
    }

    /** Gets optional information: it does not retry, and returns empty on any failure. */
    public <T extends Record> Optional<T> tryGet(String path, Class<T> type) {
        try {
            return Optional.of(sendOnce(Request.get(path), type));
        } catch (Failure noAnswer) {
            return Optional.empty();
        }
    }

    public <T extends Record> T post(String path, @Nullable Record body, Class<T> type) {
        return sendOnce(Request.post(path, body), type);
    }

    /** Sends a request that is not idempotent, without retrying. */
    public <T extends Record> T sendOnce(Request request, Class<T> type) {
        try {
            return read(send(request), type);
        } catch (IOException e) {
            throw unreachable(e);
        }
    }

    /** Sends an idempotent request, and retries after a lost connection, a 429 or a 5xx. */
    public Request.Answer sendWithRetries(Request request) throws InterruptedException {
        RetryPolicy waiting = new RetryPolicy(timeout);
        while (true) {
            try {
                Request.Answer answer = send(request);
                boolean passing = answer.status() == 429 || answer.status() >= 500;
                if (!passing || !waiting.pauseBeforeRetry(complaintOf(answer), answer.retryAfter())) {
                    return answer;
                }
            } catch (IOException e) {
                // A server that has not answered yet is more likely off or misnamed than restarting.
                boolean absent = !heard && waiting.failures() >= 2 && isUnreachable(e);
                if (absent
                        || !waiting.pauseBeforeRetry(
                                "No answer from " + url + " (" + causeOf(e) + ").", Duration.ZERO)) {
                    throw unreachable(e);
                }
            }
        }
    }

    private static boolean isUnreachable(IOException e) {
        return e instanceof ConnectException || e instanceof UnknownHostException || e instanceof SSLException;
    }

    /** Polls until the response passes {@code finished}. */
    public <T extends Record> T pollUntil(String path, Class<T> type, Predicate<T> finished)
            throws InterruptedException {
        return pollUntil(path, type, answer -> PAUSE, finished);
    }

    /** Polls until the response passes {@code finished}, and waits after each for as long as {@code pause} says. */
    public <T extends Record> T pollUntil(
            String path, Class<T> type, Function<T, Duration> pause, Predicate<T> finished)
            throws InterruptedException {
        while (true) {
            T answer = get(path, type);
            if (finished.test(answer)) {
                return answer;
            }
            Thread.sleep(pause.apply(answer).toMillis());
        }
    }

    private Request.Answer send(Request request) throws IOException {
        Request.Answer answer = request.send(url + Api.BASE + "/", token);
        heard = true;
        return answer;
    }

    public void requireSuccess(Request.Answer answer) {
        if (!answer.isSuccess()) {
            throw Failure.refused(complaintOf(answer));
        }
    }

    public <T extends Record> T read(Request.Answer answer, Class<T> type) {
        requireSuccess(answer);
        try {
            return Json.read(answer.body(), type);
        } catch (IOException e) {
            throw Failure.refused(notUmpire(answer));
        }
    }

    public String complaintOf(Request.Answer answer) {
        if (answer.status() == 401 && token != null) {
            return "The server no longer takes your token. Sign in again: umpire login " + url;
        }
        try {
            // Here the contest is an option, not a query parameter.
            return Json.read(answer.body(), Complaint.class).detail().replace("?contest=", "--contest");
        } catch (IOException e) {
            return notUmpire(answer);
        }
    }

    private String notUmpire(Request.Answer answer) {
        return url + " answered " + answer.status()
                + ", and not as Umpire does. Check the address, and any proxy in between.";
    }

    private Failure unreachable(IOException cause) {
        return Failure.refused("Cannot reach " + url + " (" + causeOf(cause)
                + "). Check the address, and that the server is running.");
    }

    private static String causeOf(IOException e) {
        return e instanceof UnknownHostException
                ? "no such host"
                : requireNonNullElse(e.getMessage(), "nothing listens there");
    }
}
