package dev.umpire.platform.http;

import dev.umpire.platform.Refusal;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.core.Response;

/** Shows an error to somebody who asked for a page. */
public interface ErrorPage {
    Response.ResponseBuilder answer(Refusal refusal, RoutingContext context);
}
