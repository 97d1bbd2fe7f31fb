package dev.umpire.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLEncoder;
import java.net.http.HttpRequest;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Speaks to the pages as a browser would, with full control of what it sends. */
public record Surfer(Client anybody, String session) {
    private static final String PROOF = "p".repeat(32);

    public static Surfer signIn(Client account) {
        Surfer visitor = new Surfer(Client.anonymous(account.server()), "");
        Reply reply = visitor.post("/login", "username", account.username(), "password", Client.PASSWORD)
                .expect(303);
        return new Surfer(
                visitor.anybody(), StringUtils.substringBetween(reply.header("Set-Cookie"), "umpire_session=", ";"));
    }

    public String cookies() {
        return "umpire_proof=" + PROOF + "; umpire_session=" + session;
    }

    public Reply get(String path) {
        return anybody.get(path, "Cookie", cookies());
    }

    /** From names and values in turn, with the proof. */
    public static String form(String... fields) {
        StringBuilder form = new StringBuilder("proof=" + PROOF);
        for (int i = 0; i < fields.length; i += 2) {
            form.append('&').append(fields[i]).append('=').append(URLEncoder.encode(fields[i + 1], UTF_8));
        }
        return form.toString();
    }

    public Reply post(String path, String... fields) {
        return send(path, form(fields));
    }

    public Reply send(String path, String body, String... headers) {
        return anybody.send(
                "POST",
                path,
                HttpRequest.BodyPublishers.ofString(body),
                Stream.concat(Stream.of("Cookie", cookies()), Stream.of(headers))
                        .toArray(String[]::new));
    }

    /** A multipart form with one file; without the proof if that is not {@code proven}. */
    public Reply upload(String path, String field, String contents, boolean proven) {
        String part = "--cut\r\nContent-Disposition: form-data; name=\"%s\"%s\r\n\r\n%s\r\n";
        return send(
                path,
                part.formatted("proof", "", proven ? PROOF : "")
                        + part.formatted(field, "; filename=\"f.txt\"", contents) + "--cut--\r\n",
                "Content-Type",
                "multipart/form-data; boundary=cut");
    }
}
