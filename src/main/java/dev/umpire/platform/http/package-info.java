/**
 * What all routes share: errors as RFC 9457 documents, paging, JSON, and reading request bodies.
 *
 * <p>Bodies are read by {@link dev.umpire.platform.http.RequestBodies}, not by Quarkus. That way a body is read only
 * after its sender is known, it reaches the route untouched whatever its {@code Content-Type}, each route has a limit
 * of its own, and a slow sender holds no thread.
 */
package dev.umpire.platform.http;
