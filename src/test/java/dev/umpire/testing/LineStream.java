package dev.umpire.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.IOUtils;

/** A response that goes on, read line by line. */
public final class LineStream implements AutoCloseable {
    /** A server-sent event. */
    public record Sent(String name, String id, JsonNode data) {
        public List<String> each(String field) {
            return data.required("items")
                    .valueStream()
                    .map(item -> item.required(field).asText())
                    .toList();
        }
    }

    private static final String END = "\0";

    private final BlockingQueue<String> lines = new LinkedBlockingQueue<>();
    private final HttpResponse<InputStream> response;

    public LineStream(Client client, String path, String... headers) {
        response = client.exchange(
                "GET", path, HttpRequest.BodyPublishers.noBody(), HttpResponse.BodyHandlers.ofInputStream(), headers);
        assertThat(response.statusCode()).as(path).isEqualTo(200);
        Thread reader = new Thread(this::read);
        reader.setDaemon(true);
        reader.start();
    }

    private void read() {
        try (BufferedReader body = new BufferedReader(new InputStreamReader(response.body(), UTF_8))) {
            for (String line = body.readLine(); line != null; line = body.readLine()) {
                lines.add(line);
            }
            lines.add(END);
        } catch (IOException closed) {
            lines.add(closed.toString());
        }
    }

    public String contentType() {
        return response.headers().firstValue("Content-Type").orElseThrow();
    }

    /** The next that is neither empty nor a comment; null when the server has ended the response. */
    public String line() {
        try {
            long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(30);
            while (true) {
                String line = lines.poll(deadline - System.nanoTime(), TimeUnit.NANOSECONDS);
                assertThat(line).as("a line within 30 s").isNotNull();
                if (!line.isEmpty() && !line.startsWith(":")) {
                    return line.equals(END) ? null : line;
                }
            }
        } catch (InterruptedException e) {
            throw new AssertionError(e);
        }
    }

    public Sent event() {
        return new Sent(field("event: "), field("id: "), parse(field("data: ")));
    }

    private String field(String prefix) {
        String line = line();
        assertThat(line).startsWith(prefix);
        return line.substring(prefix.length());
    }

    public static JsonNode parse(String text) {
        try {
            return new ObjectMapper().readTree(text);
        } catch (IOException e) {
            throw new AssertionError("Not JSON: " + text, e);
        }
    }

    @Override
    public void close() {
        IOUtils.closeQuietly(response.body());
    }
}
