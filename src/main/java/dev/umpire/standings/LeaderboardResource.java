package dev.umpire.standings;

import static java.util.Objects.requireNonNullElse;

import dev.umpire.account.Authentication;
import dev.umpire.account.OpenToAll;
import dev.umpire.platform.http.Api;
import dev.umpire.platform.http.Page;
import dev.umpire.platform.http.Paging;
import dev.umpire.standings.board.BoardQuery;
import dev.umpire.standings.board.BoardView;
import dev.umpire.standings.board.RowJson;
import dev.umpire.standings.board.Scope;
import dev.umpire.standings.board.Standing;
import dev.umpire.standings.stream.BoardEvents;
import dev.umpire.standings.stream.Streams;
import dev.umpire.standings.sync.LiveBoards;
import io.netty.buffer.ByteBuf;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ExecutorService;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.security.SecurityRequirementsSet;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** The routes of leaderboards. They run on the event loop: a board that is loaded needs nothing but memory. */
@Path(Api.BASE)
@Tag(name = "Standings")
public class LeaderboardResource {
    /** The query parameters of every leaderboard route. */
    public record BoardRequest(
            @BeanParam Paging paging,
            @RestQuery @Nullable String around,
            @RestQuery @Nullable String section) {
        BoardQuery query() {
            return BoardQuery.of(paging, around, section);
        }
    }

    /** Describes a page in the OpenAPI document. The real pages are written as bytes by {@link RowJson}. */
    public record StandingPage(
            List<Standing> items, @Nullable String next) {}

    private final LiveBoards boards;
    private final Streams streams;
    private final RowJson json;
    private final ExecutorService workers;

    LeaderboardResource(LiveBoards boards, Streams streams, RowJson json, ExecutorService workers) {
        this.boards = boards;
        this.streams = streams;
        this.json = json;
        this.workers = workers;
    }

    @GET
    @Path("/leaderboard")
    @Produces(MediaType.APPLICATION_JSON)
    @OpenToAll
    @SecurityRequirementsSet
    @APIResponse(responseCode = "200", content = @Content(schema = @Schema(implementation = StandingPage.class)))
    public CompletionStage<Void> overall(@BeanParam BoardRequest request, @Context RoutingContext context) {
        return page(Scope.OVERALL, request, context);
    }

    @GET
    @Path("/leaderboard/events")
    @OpenToAll
    @SecurityRequirementsSet
    public CompletionStage<Void> overallEvents(@BeanParam BoardRequest request, @Context RoutingContext context) {
        return events(Scope.OVERALL, request, context);
    }

    @GET
    @Path("/leaderboard/history")
    @Produces(MediaType.APPLICATION_JSON)
    @OpenToAll
    @SecurityRequirementsSet
    public CompletionStage<Page<BoardView.History>> overallHistory(
            @BeanParam BoardRequest request, @Context RoutingContext context) {
        return history(Scope.OVERALL, request, context);
    }

    @GET
    @Path("/courses/{slug}/leaderboard")
    @Produces(MediaType.APPLICATION_JSON)
    @APIResponse(responseCode = "200", content = @Content(schema = @Schema(implementation = StandingPage.class)))
    public CompletionStage<Void> course(
            @RestPath String slug, @BeanParam BoardRequest request, @Context RoutingContext context) {
        return page(Scope.course(slug), request, context);
    }

    @GET
    @Path("/courses/{slug}/leaderboard/events")
    public CompletionStage<Void> courseEvents(
            @RestPath String slug, @BeanParam BoardRequest request, @Context RoutingContext context) {
        return events(Scope.course(slug), request, context);
    }

    @GET
    @Path("/courses/{slug}/leaderboard/history")
    @Produces(MediaType.APPLICATION_JSON)
    public CompletionStage<Page<BoardView.History>> courseHistory(
            @RestPath String slug, @BeanParam BoardRequest request, @Context RoutingContext context) {
        return history(Scope.course(slug), request, context);
    }

    @GET
    @Path("/contests/{slug}/leaderboard")
    @Produces(MediaType.APPLICATION_JSON)
    @OpenToAll
    @SecurityRequirementsSet
    @APIResponse(responseCode = "200", content = @Content(schema = @Schema(implementation = StandingPage.class)))
    public CompletionStage<Void> contest(
            @RestPath String slug, @BeanParam BoardRequest request, @Context RoutingContext context) {
        return page(Scope.contest(slug), request, context);
    }

    @GET
    @Path("/contests/{slug}/leaderboard/events")
    @OpenToAll
    @SecurityRequirementsSet
    public CompletionStage<Void> contestEvents(
            @RestPath String slug, @BeanParam BoardRequest request, @Context RoutingContext context) {
        return events(Scope.contest(slug), request, context);
    }

    @GET
    @Path("/contests/{slug}/leaderboard/history")
    @Produces(MediaType.APPLICATION_JSON)
    @OpenToAll
    @SecurityRequirementsSet
    public CompletionStage<Page<BoardView.History>> contestHistory(
            @RestPath String slug, @BeanParam BoardRequest request, @Context RoutingContext context) {
        return history(Scope.contest(slug), request, context);
    }

    private CompletionStage<Void> page(Scope scope, BoardRequest request, RoutingContext context) {
        BoardQuery query = request.query();
        String known = requireNonNullElse(context.request().getHeader(HttpHeaders.IF_NONE_MATCH), "");
        return boards.view(scope, Authentication.callerIfAny(context)).thenAccept(view -> {
            RowJson.Prepared page = json.prepare(view, view.page(query));
            String tag = page.tag();
            HttpServerResponse response = context.response()
                    .putHeader(HttpHeaders.ETAG, tag)
                    .putHeader(HttpHeaders.CACHE_CONTROL, "private, no-cache");
            if (known.contains(tag) || known.equals("*")) {
                response.setStatusCode(304).end();
            } else {
                send(page.json(false), response);
            }
        });
    }

    /** Bypasses the REST layer, whose two extra copies of each page would cause twenty garbage collections a second. */
    @SuppressWarnings("deprecation") // Vert.x 4 has no other way to send a pooled buffer.
    private static void send(ByteBuf page, HttpServerResponse response) {
        response.putHeader(HttpHeaders.CONTENT_TYPE, "application/json;charset=UTF-8")
                .end(Buffer.buffer(page))
                .onComplete(sent -> page.release());
    }

    private CompletionStage<Void> events(Scope scope, BoardRequest request, RoutingContext context) {
        String last = requireNonNullElse(context.request().getHeader(HttpHeaders.LAST_EVENT_ID_HEADER), "");
        return streams.open(scope, context, new BoardEvents(json, request.query(), last.strip()));
    }

    private CompletionStage<Page<BoardView.History>> history(
            Scope scope, BoardRequest request, RoutingContext context) {
        BoardQuery query = request.query();
        return boards.view(scope, Authentication.callerIfAny(context))
                .thenApplyAsync(view -> view.histories(query), workers);
    }
}
