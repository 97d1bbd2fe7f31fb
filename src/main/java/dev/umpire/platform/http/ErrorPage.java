package dev.umpire.platform.http;

import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.core.Response;

/** Shows an error to somebody who asked for a page. */
public interface ErrorPage {
    Response.ResponseBuilder answer(ProblemDetails problem, RoutingContext context);
}
