package dev.umpire.platform.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.umpire.platform.storage.Content;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.core.StreamingOutput;
import java.net.URLEncoder;

/** Sends stored contents so that a browser cannot take them for one of our pages. */
public final class Downloads {
    private Downloads() {}

    public static Response text(Content content) {
        return start(content).type("text/plain;charset=UTF-8").build();
    }

    /** Sends a download. The name is percent-encoded, so it may come from a user. */
    public static Response attachment(Content content, String name) {
        String encoded = URLEncoder.encode(name, UTF_8).replace("+", "%20").replace("*", "%2A");
        return start(content)
                .type(MediaType.APPLICATION_OCTET_STREAM)
                .header(HttpHeaders.CONTENT_DISPOSITION, "attachment; filename*=UTF-8''" + encoded)
                .build();
    }

    /**
     * Sends an image. An SVG may hold a script, which an img element never runs, so opening it directly is a download.
     */
    public static Response image(Content content, String mediaType) {
        return start(content)
                .type(mediaType)
                .header(HttpHeaders.CONTENT_DISPOSITION, "attachment")
                .build();
    }

    public static Response csv(String text, String baseName) {
        return generated(text.getBytes(UTF_8), "text/csv;charset=UTF-8", baseName + ".csv");
    }

    public static Response zip(StreamingOutput writer, String baseName) {
        return generated(writer, "application/zip", baseName + ".zip");
    }

    /** Sends a file that the server has made. Its name is not escaped, so it must not come from a user. */
    private static Response generated(Object body, String mediaType, String name) {
        return Response.ok(body, mediaType)
                .header(HttpHeaders.CONTENT_DISPOSITION, "attachment; filename=\"" + name + "\"")
                .header(HttpHeaders.CACHE_CONTROL, "private, no-store")
                .build();
    }

    public static Response pdf(Content content) {
        return start(content).type("application/pdf").build();
    }

    /** Starts a response whose body {@link DownloadWriter} will stream. */
    private static Response.ResponseBuilder start(Content content) {
        return Response.ok(content)
                .header(HttpHeaders.CONTENT_LENGTH, content.size())
                .header(HttpHeaders.CACHE_CONTROL, "private, no-store");
    }
}
