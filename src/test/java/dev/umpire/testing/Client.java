package dev.umpire.testing;

import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.time.Duration;

/** Calls a server as one user. A path without a leading slash is under the API's base. */
public record Client(URI server, String username, String token) {
    public static final String PASSWORD = "a good password";

    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    public static Client anonymous(URI server) {
        return new Client(server, null, null);
    }

    /** A JSON object from names and values in turn. */
    public static String json(String... fields) {
        var object = new ObjectMapper().createObjectNode();
        for (int i = 0; i < fields.length; i += 2) {
            object.put(fields[i], fields[i + 1]);
        }
        return object.toString();
    }

    public Client register(String name) {
        post("users", json("username", name, "password", PASSWORD)).expect(201);
        return signIn(name, PASSWORD);
    }

    public Client signIn(String name, String password) {
        Reply reply = post("tokens", json("username", name, "password", password));
        return new Client(server, name, reply.expect(201).field("token"));
    }

    public Reply get(String path, String... headers) {
        return send("GET", path, BodyPublishers.noBody(), headers);
    }

    public Reply delete(String path) {
        return send("DELETE", path, BodyPublishers.noBody());
    }

    public Reply post(String path, String body) {
        return send("POST", path, body);
    }

    public Reply send(String method, String path, String body) {
        return send(method, path, BodyPublishers.ofString(body), "Content-Type", "application/json");
    }

    public Reply send(String method, String path, BodyPublisher body, String... headers) {
        return new Reply(exchange(method, path, body, HttpResponse.BodyHandlers.ofByteArray(), headers));
    }

    <T> HttpResponse<T> exchange(
            String method, String path, BodyPublisher body, HttpResponse.BodyHandler<T> reader, String... headers) {
        HttpRequest.Builder request = HttpRequest.newBuilder(
                        server.resolve("/api/v1/").resolve(path))
                .timeout(Duration.ofSeconds(60))
                .method(method, body);
        if (token != null) {
            request.header("Authorization", "Bearer " + token);
        }
        if (headers.length > 0) {
            request.headers(headers);
        }
        try {
            return HTTP.send(request.build(), reader);
        } catch (IOException | InterruptedException e) {
            throw new AssertionError(method + " " + path + " got no answer: " + e, e);
        }
    }

    /** Asks for a submission's counterexample, and waits until the search has ended. */
    public Reply counterexample(String submission) {
        return await().pollDelay(Duration.ZERO)
                .pollInterval((count, last) -> Duration.ofMillis(Math.min(25L * count, 1000)))
                .until(
                        () -> get("submissions/" + submission + "/counterexample")
                                .expect(200),
                        reply -> !reply.field("status").equals("searching"));
    }

    public Reply tryToOpen(String slug) {
        return post("problems/" + slug + "/attempts", "");
    }

    public HeldAttempt open(String slug) {
        return open(slug, "");
    }

    /** Asks again after a 503 for an empty pool, as a client should: a slow machine may still be compiling. */
    public HeldAttempt open(String slug, String part) {
        Reply reply = post("problems/" + slug + "/attempts?part=" + part, "");
        for (int tries = 0; reply.status() == 503 && tries < 5; tries++) {
            reply = post("problems/" + slug + "/attempts?part=" + part, "");
        }
        return new HeldAttempt(this, reply.expect(201).field("id"));
    }

    /** Previews and applies one, and gives it as it then stands. */
    public Reply rejudge(String slug) {
        return rejudge(slug, "");
    }

    public Reply rejudge(String slug, String choices) {
        String path = "rejudges/"
                + post("problems/" + slug + "/rejudges", "").expect(202).field("id");
        await().atMost(Duration.ofMinutes(1))
                .until(() -> get(path).field("status").equals("ready"));
        return post(path + "/apply", choices).expect(200);
    }
}
