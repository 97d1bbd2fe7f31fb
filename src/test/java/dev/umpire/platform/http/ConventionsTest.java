package dev.umpire.platform.http;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.umpire.account.Role;
import dev.umpire.testing.Client;
import dev.umpire.testing.HeldAttempt;
import dev.umpire.testing.Reply;
import dev.umpire.testing.ServiceTest;
import io.quarkus.test.junit.QuarkusTest;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.Socket;
import java.net.http.HttpRequest.BodyPublishers;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@QuarkusTest
class ConventionsTest extends ServiceTest {
    /** Sends a request's head alone, and gives the first line of the answer. */
    private String answerToHead(String head) throws IOException {
        return answerTo(head + "Host: localhost\r\n\r\n");
    }

    private String answerTo(String head) throws IOException {
        try (Socket socket = new Socket(server.getHost(), server.getPort())) {
            socket.setSoTimeout(30_000);
            socket.getOutputStream().write(head.getBytes(US_ASCII));
            return new BufferedReader(new InputStreamReader(socket.getInputStream(), US_ASCII)).readLine();
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "{",
                "null",
                "[]",
                "7",
                "{} {}",
                "{\"username\": 7}",
                "{\"username\": {}}",
                "{\"a\": 1, \"a\": 2}",
                "a=b"
            })
    void malformedJsonIsA400(String body) {
        assertThat(anybody().post("users", body).refusal(400)).containsAnyOf("JSON", "'username'");
    }

    @Test
    void jsonPastALimitIsRefused() {
        assertThat(anybody()
                        .post("users", "{\"x\":" + "[".repeat(70) + "]".repeat(70) + "}")
                        .refusal(400))
                .contains("64 levels");
        byte[] large = ("{\"x\": \"" + "a".repeat(1 << 20) + "\"}").getBytes(UTF_8);
        assertThat(anybody()
                        .send("POST", "users", BodyPublishers.ofByteArray(large))
                        .refusal(413))
                .contains("1 MiB");
        anybody()
                .send("POST", "users", BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(large)))
                .refusal(413);
    }

    @Test
    void jsonMayComeWithAMarkAndAnyContentType() {
        String body = "\uFEFF" + Client.json("username", newUsername(), "password", Client.PASSWORD);
        anybody()
                .send(
                        "POST",
                        "users",
                        BodyPublishers.ofString(body),
                        "Content-Type",
                        "application/x-www-form-urlencoded")
                .expect(201);
    }

    @Test
    void theSenderIsKnownBeforeTheBodyIsRead() throws IOException {
        HeldAttempt attempt = student().open(publish(smallPackage()));
        String head = "POST /api/v1/" + attempt.path()
                + "/submissions HTTP/1.1\r\nContent-Length: 1000000\r\nExpect: 100-continue\r\n";
        assertThat(answerToHead(head)).startsWith("HTTP/1.1 401");
        assertThat(answerToHead(head + "Authorization: Bearer " + student().token() + "\r\n"))
                .startsWith("HTTP/1.1 404");
        assertThat(answerToHead(
                        head + "Authorization: Bearer " + attempt.student().token() + "\r\n"))
                .startsWith("HTTP/1.1 100");
    }

    @ParameterizedTest
    @CsvSource({
        "nothing, 404",
        "attempts/first, 404",
        "attempts/99999999999999999999, 404",
        "problems/a%00b, 404",
        "problems?limit=many, 400",
        "problems?limit=0, 422",
        "problems?limit=1001, 422",
        "problems?after=%00, 400",
        "submissions?verdict=fine, 422",
        "submissions?contest=final, 404",
        "leaderboard?around=%00, 404",
        "users/admin, 405"
    })
    void aBadAddressGetsAProblemDocument(String path, int status) {
        assertThat(student().get(path).refusal(status)).isNotBlank();
    }

    @Test
    void jsonIsNeverSentAsAnotherType() {
        String slug = publish(smallPackage());
        HeldAttempt attempt = student().open(slug);
        anybody().get("leaderboard", "Accept", "text/html").refusal(406);
        attempt.student()
                .send("POST", "problems/" + slug + "/attempts", BodyPublishers.noBody(), "Accept", "text/html")
                .refusal(406);
        attempt.submit(new byte[] {'1'}, "Accept", "text/html").refusal(406);
    }

    @Test
    void pagesOfAListJoinUp() {
        String[] bundled = Stream.of(new File("problems").list()).sorted().toArray(String[]::new);
        List<String> slugs = new ArrayList<>();
        for (String after = ""; !after.equals("null"); ) {
            Reply page = anybody().get("problems?limit=3&after=" + after).expect(200);
            assertThat(page.each("slug")).hasSizeBetween(1, 3);
            slugs.addAll(page.each("slug"));
            after = page.field("next");
        }
        assertThat(slugs)
                .startsWith(bundled)
                .isEqualTo(anybody().get("problems?limit=1000").each("slug"));
    }

    @Test
    void metricsAreForAdminsAndDirectLocalCallers() {
        assertThat(anybody().get("/q/metrics").expect(200).text()).contains("jvm_memory_used_bytes");
        anybody().get("/q/metrics", "X-Forwarded-For", "192.0.2.1").refusal(401);
        anybody().get("/q/%6detrics", "Forwarded", "for=192.0.2.1").refusal(401);
        student().get("/q/metrics", "Via", "1.1 proxy").refusal(403);
        signedIn(Role.ADMIN).get("/q/metrics", "X-Forwarded-For", "192.0.2.1").expect(200);
        assertThat(anybody()
                        .get("/q/health/ready", "X-Forwarded-For", "192.0.2.1")
                        .field("status"))
                .isEqualTo("UP");
    }

    /** As nginx asks by default, and as a proxy asks that only passes Host on. */
    @ParameterizedTest
    @ValueSource(strings = {"HTTP/1.0\r\nHost: 127.0.0.1:8080", "HTTP/1.1\r\nHost: judge.example.edu"})
    void metricsAreNotPublicBehindAProxyThatAddsNoHeader(String head) throws IOException {
        assertThat(answerTo("GET /q/metrics " + head + "\r\n\r\n")).contains(" 401 ");
    }

    @Test
    void everyRouteInOpenApiNeedsATokenUnlessItSaysOtherwise() {
        JsonNode api = anybody().get("/q/openapi?format=json").expect(200).json();
        assertThat(api.at("/components/schemas/AttemptView/properties").has("submissions_left"))
                .isTrue();
        for (String path : List.of("users", "tokens", "problems/{slug}/attempts", "attempts/{id}/submissions")) {
            assertThat(api.path("paths")
                            .path("/api/v1/" + path)
                            .at("/post/responses/201/content")
                            .has("application/json"))
                    .as(path)
                    .isTrue();
        }
        List<String> open = new ArrayList<>();
        api.required("paths")
                .forEachEntry((path, methods) -> methods.forEachEntry((method, operation) -> {
                    // With a bad limit, so that an event stream answers and ends.
                    int status = anybody()
                            .send(
                                    method.toUpperCase(Locale.ROOT),
                                    path.replaceAll("\\{\\w+}", "1") + "?limit=0",
                                    BodyPublishers.noBody())
                            .status();
                    if (operation.has("security")) {
                        open.add(method + " " + path.replace("/api/v1", ""));
                    }
                    assertThat(status == 401)
                            .as("%s %s needs a token", method, path)
                            .isEqualTo(!operation.has("security"));
                }));
        assertThat(open)
                .containsExactlyInAnyOrder(
                        "post /users",
                        "post /tokens",
                        "post /device-codes",
                        "post /device-tokens",
                        "get /sign-in-methods",
                        "get /languages",
                        "get /problems",
                        "get /problems/{slug}",
                        "get /problems/{slug}/attachments/{name}",
                        "get /problems/{slug}/image",
                        "get /problems/{slug}/statement.pdf",
                        "put /password-links/{secret}",
                        "get /contests",
                        "get /contests/{slug}",
                        "get /contests/{slug}/leaderboard",
                        "get /contests/{slug}/leaderboard/events",
                        "get /contests/{slug}/leaderboard/history",
                        "get /leaderboard/events",
                        "get /leaderboard/history",
                        "get /leaderboard");
    }
}
