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

    /** The name may be a user's: it is sent percent-encoded. */
    public static Response attachment(Content content, String name) {
        String encoded = URLEncoder.encode(name, UTF_8).replace("+", "%20").replace("*", "%2A");
        return start(content)
                .type(MediaType.APPLICATION_OCTET_STREAM)
                .header(HttpHeaders.CONTENT_DISPOSITION, "attachment; filename*=UTF-8''" + encoded)
                .build();
    }

    /** An SVG may hold a script, which an img element never runs. Opened by itself, the image is a download. */
    public static Response image(Content content, String mediaType) {
        return start(content)
                .type(mediaType)
                .header(HttpHeaders.CONTENT_DISPOSITION, "attachment")
                .build();
    }

    /** The name is ours, and has no ending. */
    public static Response csv(String text, String name) {
        return Response.ok(text.getBytes(UTF_8), "text/csv;charset=UTF-8")
                .header(HttpHeaders.CONTENT_DISPOSITION, "attachment; filename=\"" + name + ".csv\"")
                .header(HttpHeaders.CACHE_CONTROL, "private, no-store")
                .build();
    }

    /** The name is ours, and has no ending. */
    public static Response zip(StreamingOutput writer, String name) {
        return Response.ok(writer, "application/zip")
                .header(HttpHeaders.CONTENT_DISPOSITION, "attachment; filename=\"" + name + ".zip\"")
                .header(HttpHeaders.CACHE_CONTROL, "private, no-store")
                .build();
    }

    public static Response pdf(Content content) {
        return start(content).type("application/pdf").build();
    }

    /** {@link DownloadWriter} sends it. */
    private static Response.ResponseBuilder start(Content content) {
        return Response.ok(content)
                .header(HttpHeaders.CONTENT_LENGTH, content.size())
                .header(HttpHeaders.CACHE_CONTROL, "private, no-store");
    }
}
