package dev.umpire.platform.http;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a route that takes no JSON: it has no body, or reads it through {@link RequestBodies}. A route that reads a
 * body also needs OpenAPI's {@code RequestBody}, or every body is refused.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface RawBody {}
