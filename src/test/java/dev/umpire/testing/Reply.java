package dev.umpire.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.util.List;

/** An answer of the server. */
public record Reply(HttpResponse<byte[]> response) {
    private static final ObjectMapper JSON = new ObjectMapper();

    public int status() {
        return response.statusCode();
    }

    public String header(String name) {
        return response.headers().firstValue(name).orElse(null);
    }

    public byte[] bytes() {
        return response.body();
    }

    public String text() {
        return new String(bytes(), UTF_8);
    }

    public JsonNode json() {
        try {
            return JSON.readTree(bytes());
        } catch (IOException e) {
            throw new AssertionError("Not JSON: " + text(), e);
        }
    }

    public String field(String name) {
        return json().required(name).asText();
    }

    /** One field of each item of a list. */
    public List<String> each(String name) {
        return json().required("items")
                .valueStream()
                .map(item -> item.required(name).asText())
                .toList();
    }

    public Reply expect(int status) {
        assertThat(status())
                .as(() -> response.request() + " answered " + text())
                .isEqualTo(status);
        return this;
    }

    /** Checks that this is a well-formed error, and gives its detail. */
    public String refusal(int status) {
        expect(status);
        assertThat(header("Content-Type")).startsWith("application/problem+json");
        assertThat(json().required("status").asInt()).isEqualTo(status);
        return field("detail");
    }
}
