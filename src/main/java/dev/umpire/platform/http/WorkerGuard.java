package dev.umpire.platform.http;

import dev.umpire.platform.Environment;
import dev.umpire.platform.NodeRole;
import dev.umpire.platform.Refusal;
import io.quarkus.vertx.http.runtime.filters.Filters;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;

/** Keeps a worker from serving anything but its health and metrics. */
final class WorkerGuard {
    void register(@Observes Filters filters, Environment environment) {
        if (NodeRole.from(environment) == NodeRole.WORKER) {
            filters.register(WorkerGuard::guard, 200);
        }
    }

    private static void guard(RoutingContext context) {
        String path = context.normalizedPath();
        if (path.startsWith("/q/health") || path.startsWith("/q/metrics")) {
            context.next();
        } else {
            ProblemDetails.send(
                    context.response(),
                    Refusal.notFound("This node is a worker (UMPIRE_ROLE). Send requests to a web node."));
        }
    }
}
