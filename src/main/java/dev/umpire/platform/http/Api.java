package dev.umpire.platform.http;

import jakarta.ws.rs.container.ResourceInfo;

/** The HTTP interface for programs. */
public final class Api {
    public static final String BASE = "/api/v1";

    private Api() {}

    static boolean serves(String path) {
        return path.startsWith("/api/");
    }

    /** Whether the request has been matched to a route of the API, however its path was spelled. */
    public static boolean serves(ResourceInfo route) {
        jakarta.ws.rs.Path path = route.getResourceClass().getAnnotation(jakarta.ws.rs.Path.class);
        return path != null && serves(path.value());
    }
}
