package dev.umpire.cli;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.datatype.jsr310.JavaTimeModule;
import dev.umpire.platform.Environment;
import dev.umpire.platform.http.Api;
import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Calls a server's API. */
final class Remote {
    static final ObjectMapper JSON = JsonMapper.builder()
            .addModule(new JavaTimeModule())
            .propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .build();

    private static final Duration PAUSE = Duration.ofMillis(400);

    /** Long enough for a server to restart while a check is being followed. */
    private static final Duration PATIENCE = Duration.ofSeconds(60);

    private final HttpClient http = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .connectTimeout(Duration.ofSeconds(10))
            .build();
    private final String url;
    private final @Nullable String token;

    Remote(String address, @Nullable String token) {
        this.url = normalised(address);
        this.token = token;
    }

    /** By the settings, or else by {@code login}. A saved token goes to no server but the one that gave it. */
    static Remote signedIn(Environment environment) {
        Optional<String> url = environment.text("UMPIRE_URL").map(Remote::normalised);
        Optional<String> token = environment.text("UMPIRE_TOKEN").map(String::strip);
        if (url.isEmpty() || token.isEmpty()) {
            Optional<String> wanted = url;
            Optional<SavedLogin> saved = SavedLogin.read(environment)
                    .filter(login -> wanted.orElse(login.url()).equals(login.url()));
            url = url.or(() -> saved.map(SavedLogin::url));
            token = token.or(() -> saved.map(SavedLogin::token));
        }
        if (url.isEmpty() || token.filter(text -> text.matches("[!-~]+")).isEmpty()) {
            throw Failure.usage("Sign in first: umpire login " + url.orElse("URL"));
        }
        return new Remote(url.get(), token.get());
    }

    private static String normalised(String address) {
        String url = address.strip().replaceFirst("(/api/v1)?/*$", "");
        try {
            if (url.matches("(?i)https?://[^?#]+") && new URI(url).getHost() != null) {
                return url;
            }
            throw new URISyntaxException(url, "no server");
        } catch (URISyntaxException e) {
            throw Failure.usage("'" + address + "' is no server's address, such as http://127.0.0.1:8080.");
        }
    }

    String url() {
        return url;
    }

    <T> T get(String path, Class<T> type) throws InterruptedException {
        return call("GET", path, HttpRequest.BodyPublishers.noBody(), type);
    }

    <T> T post(String path, @Nullable Record body, Class<T> type) throws IOException, InterruptedException {
        byte[] bytes = body == null ? new byte[0] : JSON.writeValueAsBytes(body);
        return call("POST", path, HttpRequest.BodyPublishers.ofByteArray(bytes), type);
    }

    <T> T call(String method, String path, HttpRequest.BodyPublisher body, Class<T> type) throws InterruptedException {
        try {
            return read(send(method, path, body), type);
        } catch (IOException e) {
            throw unreachable(e);
        }
    }

    /** Asks until the answer passes {@code finished}, riding out a server that is away for a while. */
    <T> T follow(String path, Class<T> type, Predicate<T> finished) throws InterruptedException {
        long lastHeard = System.nanoTime();
        while (true) {
            try {
                HttpResponse<byte[]> response = send("GET", path, HttpRequest.BodyPublishers.noBody());
                if (response.statusCode() == 429 || response.statusCode() > 500) {
                    throw new IOException("It answered " + response.statusCode());
                }
                T answer = read(response, type);
                if (finished.test(answer)) {
                    return answer;
                }
                lastHeard = System.nanoTime();
            } catch (IOException e) {
                if (System.nanoTime() - lastHeard > PATIENCE.toNanos()) {
                    throw unreachable(e);
                }
            }
            Thread.sleep(PAUSE.toMillis());
        }
    }

    private HttpResponse<byte[]> send(String method, String path, HttpRequest.BodyPublisher body)
            throws IOException, InterruptedException {
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(url + Api.BASE + "/" + path))
                .timeout(Duration.ofMinutes(method.equals("PUT") ? 60 : 2))
                .method(method, body);
        if (token != null) {
            request.header("Authorization", "Bearer " + token);
        }
        return http.send(request.build(), HttpResponse.BodyHandlers.ofByteArray());
    }

    private <T> T read(HttpResponse<byte[]> response, Class<T> type) {
        int status = response.statusCode();
        try {
            if (status / 100 == 2) {
                return JSON.readValue(response.body(), type);
            }
            throw Failure.refused(
                    status == 401 && token != null
                            ? "The server no longer takes your token. Sign in again: umpire login " + url
                            : JSON.readTree(response.body()).required("detail").asText());
        } catch (IOException | IllegalArgumentException e) {
            throw Failure.refused(url + " answered " + status
                    + ", and not as Umpire does. Check the address, and any proxy in between.");
        }
    }

    private Failure unreachable(IOException cause) {
        return Failure.refused(
                "Cannot reach " + url + " (" + requireNonNullElse(cause.getMessage(), "nothing listens there")
                        + "). Check the address, and that the server is running.");
    }
}
