package dev.umpire.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLEncoder;
import org.jspecify.annotations.Nullable;

/** Builds an address on this server. Its path is ours; the values may be anybody's. */
public record Href(String text) {
    /** Leaves out a value that is null or empty. */
    public Href with(String name, @Nullable Object value) {
        return value == null || value.toString().isEmpty()
                ? this
                : new Href(text + (text.contains("?") ? "&" : "?") + name + "="
                        + URLEncoder.encode(value.toString(), UTF_8));
    }

    @Override
    public String toString() {
        return text;
    }
}
