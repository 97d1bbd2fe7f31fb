package dev.umpire.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLEncoder;
import org.jspecify.annotations.Nullable;

/** Builds an address on this server. The path must be trusted, and the values are escaped. */
public record Href(String text) {
    /** Appends a query parameter, unless its value is null or empty. */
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
