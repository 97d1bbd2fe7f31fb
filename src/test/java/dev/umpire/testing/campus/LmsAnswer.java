package dev.umpire.testing.campus;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;
import java.util.Map;

/** What a {@link TestLms} answers. */
public record LmsAnswer(int status, String body, Map<String, String> headers) {
    public LmsAnswer(int status, String body) {
        this(
                status,
                body,
                Map.of("Content-Type", body.startsWith("<") ? "text/html;charset=UTF-8" : "application/json"));
    }

    /** With a link to the next page, unless that is null. Like Canvas, it lists other links first. */
    public LmsAnswer linking(String next) {
        return next == null
                ? this
                : new LmsAnswer(
                        status,
                        body,
                        Map.of("link", "<" + next + "&first=1>; rel=\"first\",<" + next + ">; rel=\"next\""));
    }

    /** What the tool gets when the LMS has done the work, and a proxy has given up waiting for it. */
    public LmsAnswer lost() {
        return new LmsAnswer(504, "");
    }

    void send(HttpExchange exchange) throws IOException {
        headers.forEach(exchange.getResponseHeaders()::set);
        byte[] bytes = body.getBytes(UTF_8);
        exchange.sendResponseHeaders(status, bytes.length == 0 ? -1 : bytes.length);
        exchange.getResponseBody().write(bytes);
        exchange.close();
    }
}
