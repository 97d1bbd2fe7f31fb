package dev.umpire.cli.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.HttpRetryException;
import java.net.HttpURLConnection;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * One HTTP request, which can be sent more than once. It goes by {@link HttpURLConnection}, as {@code java.net.http}
 * first sets up TLS and threads whether it needs them or not.
 *
 * @param path under the API's base
 * @param document a JSON body
 * @param upload a file to stream as the body
 * @param type of the body; empty when there is none
 * @param download a file to stream a successful answer into
 */
public record Request(
        String method,
        String path,
        @Nullable Record document,
        @Nullable Path upload,
        String type,
        @Nullable Path download) {
    /** The server's response. {@code retryAfter} is zero unless the server named a time. */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared or changed.
    public record Answer(int status, byte[] body, Duration retryAfter) {
        boolean isSuccess() {
            return status / 100 == 2;
        }
    }

    private static final int CONNECT_MILLIS = 10_000;
    private static final int SILENCE_MILLIS = 120_000;

    static {
        // Otherwise the JDK would silently retry a POST that may not be idempotent.
        System.setProperty("sun.net.http.retryPost", "false");
    }

    public static Request get(String path) {
        return new Request("GET", path, null, null, "", null);
    }

    public static Request delete(String path) {
        return new Request("DELETE", path, null, null, "", null);
    }

    public static Request post(String path, @Nullable Record document) {
        return new Request("POST", path, document, null, "application/json", null);
    }

    public static Request upload(String method, String path, Path file) {
        return new Request(method, path, null, file, "application/octet-stream", null);
    }

    /** The file holds a whole multipart body. */
    public static Request form(String path, Path file, String boundary) {
        return new Request("POST", path, null, file, "multipart/form-data; boundary=" + boundary, null);
    }

    public static Request download(String path, Path file) {
        return new Request("GET", path, null, null, "", file);
    }

    /**
     * @throws IOException for a fault of the connection
     * @throws UncheckedIOException for one of a local file
     */
    Answer send(String base, @Nullable String token) throws IOException {
        HttpURLConnection http =
                (HttpURLConnection) URI.create(base + path).toURL().openConnection();
        http.setRequestMethod(method);
        http.setInstanceFollowRedirects(false);
        http.setConnectTimeout(CONNECT_MILLIS);
        http.setReadTimeout(SILENCE_MILLIS);
        http.setRequestProperty("Accept", "*/*");
        if (token != null) {
            http.setRequestProperty("Authorization", "Bearer " + token);
        }
        try {
            if (!type.isEmpty()) {
                sendBody(http);
            }
            return receive(http);
        } catch (HttpRetryException e) {
            // This is how the JDK reports a 401 to a streamed body.
            return new Answer(e.responseCode(), new byte[0], Duration.ZERO);
        } catch (IOException e) {
            http.disconnect();
            throw e;
        }
    }

    private void sendBody(HttpURLConnection http) throws IOException {
        http.setDoOutput(true);
        http.setRequestProperty("Content-Type", type);
        if (upload != null) {
            http.setFixedLengthStreamingMode(upload.toFile().length());
        }
        try (OutputStream body = http.getOutputStream()) {
            if (upload != null) {
                try (InputStream file = open(upload)) {
                    file.transferTo(body);
                }
            } else if (document != null) {
                body.write(Json.write(document).getBytes(UTF_8));
            }
        }
    }

    private static InputStream open(Path file) {
        try {
            return Files.newInputStream(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Answer receive(HttpURLConnection http) throws IOException {
        int status = http.getResponseCode();
        byte[] body = {};
        try (InputStream stream = status < 400 ? http.getInputStream() : http.getErrorStream()) {
            if (stream != null) {
                long length;
                if (download != null && status == 200) {
                    length = save(stream, download);
                } else {
                    body = stream.readAllBytes();
                    length = body.length;
                }
                // The JDK takes a connection that closes early for the end of the body.
                if (length < http.getContentLengthLong()) {
                    throw new IOException("the answer was cut short");
                }
            }
        }
        return new Answer(status, body, Duration.ofSeconds(Math.max(0, http.getHeaderFieldInt("Retry-After", 0))));
    }

    /** Streams to a file. A write error is unchecked, so that a full disk is not retried like a lost connection. */
    private static long save(InputStream stream, Path file) throws IOException {
        byte[] buffer = new byte[1 << 16];
        long length = 0;
        try (OutputStream out = Files.newOutputStream(file)) {
            for (int count = stream.read(buffer); count >= 0; count = stream.read(buffer)) {
                try {
                    out.write(buffer, 0, count);
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
                length += count;
            }
        }
        return length;
    }
}
