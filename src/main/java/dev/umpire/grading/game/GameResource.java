package dev.umpire.grading.game;

import dev.umpire.account.Authentication;
import dev.umpire.account.Caller;
import dev.umpire.account.OpenInExams;
import dev.umpire.platform.http.Api;
import dev.umpire.platform.http.Page;
import dev.umpire.platform.http.RawBody;
import dev.umpire.platform.http.RequestBodies;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ExecutorService;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** The routes of games. */
@Path(Api.BASE)
@Tag(name = "Solving")
@OpenInExams
public class GameResource {
    private final Games games;
    private final RequestBodies bodies;
    private final ExecutorService workers;

    GameResource(Games games, RequestBodies bodies, ExecutorService workers) {
        this.games = games;
        this.bodies = bodies;
        this.workers = workers;
    }

    @POST
    @Path("/attempts/{id}/moves")
    @Produces(MediaType.APPLICATION_JSON)
    @RawBody
    @RequestBody
    public CompletionStage<MoveView> move(
            @RestPath long id, @RestQuery @Nullable String n, @Context RoutingContext context) {
        Caller caller = Authentication.caller(context);
        return bodies.receive(context, SentMove.MOST_BYTES, SentMove::tooLarge)
                .thenApplyAsync(
                        received -> {
                            try (received) {
                                return games.play(caller, id, SentMove.of(received.body()::open, n, received.at()));
                            }
                        },
                        workers);
    }

    @GET
    @Path("/attempts/{id}/moves")
    public Page<MoveView> moves(@RestPath long id, @Context Caller caller) {
        return new Page<>(games.moves(caller, id), null);
    }
}
