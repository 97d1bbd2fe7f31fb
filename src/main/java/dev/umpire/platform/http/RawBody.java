package dev.umpire.platform.http;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Marks a route that takes no JSON: it reads its body through {@link RequestBodies}, or has none. One that reads it must also have OpenAPI's {@code RequestBody}, or any body is refused. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface RawBody {}
