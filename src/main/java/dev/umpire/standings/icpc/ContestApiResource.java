package dev.umpire.standings.icpc;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.umpire.account.Authentication;
import dev.umpire.account.Caller;
import dev.umpire.account.OpenToAll;
import dev.umpire.contest.Contest;
import dev.umpire.contest.ContestOutlines;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.Transactions;
import dev.umpire.platform.http.Api;
import dev.umpire.standings.board.Scope;
import dev.umpire.standings.stream.Streams;
import dev.umpire.standings.sync.LiveBoards;
import io.smallrye.common.annotation.Blocking;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.io.IOException;
import java.time.InstantSource;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.apache.commons.io.function.Uncheck;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jboss.resteasy.reactive.server.ServerExceptionMapper;
import org.jspecify.annotations.Nullable;

/** The routes of the Contest API. They have a specification of their own, and so are left out of the OpenAPI document. */
@Path(Api.BASE + "/icpc")
public class ContestApiResource {
    private static final String VERSION = "2026-01";
    private static final int MOST_WAITING = 200;
    private static final String ANY_ORIGIN = "Access-Control-Allow-Origin";

    /** Builds responses one at a time, because one may hold every submission and anybody may request it. */
    private final ExecutorService inTurn =
            new ThreadPoolExecutor(0, 1, 1, TimeUnit.SECONDS, new ArrayBlockingQueue<>(MOST_WAITING));

    private final LiveBoards boards;
    private final Streams streams;
    private final ContestOutlines outlines;
    private final SubmissionFiles files;
    private final ObjectMapper json;
    private final InstantSource clock;
    private final ExecutorService workers;

    ContestApiResource(
            LiveBoards boards,
            Streams streams,
            ContestOutlines outlines,
            SubmissionFiles files,
            ObjectMapper json,
            InstantSource clock,
            ExecutorService workers) {
        this.boards = boards;
        this.streams = streams;
        this.outlines = outlines;
        this.files = files;
        this.json = json;
        this.clock = clock;
        this.workers = workers;
    }

    @GET
    @OpenToAll(takesBasic = true)
    public Response information() {
        return answer(new Clics.Information(
                VERSION, "https://ccs-specs.icpc.io/" + VERSION + "/contest_api", new Clics.Provider("Umpire")));
    }

    @GET
    @Path("/contests")
    @OpenToAll(takesBasic = true)
    public Response contests(@Context RoutingContext context) {
        return answer(Transactions.call(() -> outlines.withBoardFor(Authentication.callerIfAny(context))).stream()
                .map(ContestObjects::describe)
                .toList());
    }

    @GET
    @Path("/contests/{contest}")
    @OpenToAll(takesBasic = true)
    public CompletionStage<Response> contest(@RestPath String contest, @Context RoutingContext context) {
        return read(contest, context, ContestObjects::contest);
    }

    @GET
    @Path("/contests/{contest}/event-feed")
    @OpenToAll(takesBasic = true)
    public CompletionStage<Void> feed(
            @RestPath String contest,
            @RestQuery("since_token") @Nullable String sinceToken,
            @Context RoutingContext context) {
        context.response().putHeader(ANY_ORIGIN, "*");
        return scope(contest)
                .thenCompose(scope -> streams.open(scope, context, new EventFeed(json, clock, sinceToken)));
    }

    @GET
    @Path("/contests/{contest}/{endpoint}")
    @OpenToAll(takesBasic = true)
    public CompletionStage<Response> endpoint(
            @RestPath String contest, @RestPath String endpoint, @Context RoutingContext context) {
        HttpServerRequest request = context.request();
        return read(contest, context, objects -> switch (endpoint) {
            case "access" -> ContestObjects.access();
            case "state" -> objects.state();
            case "scoreboard" -> objects.scoreboard(request.getParam("group_id"));
            default ->
                objects.all(kind(endpoint)).stream()
                        .filter(item -> passes(item, context))
                        .toList();
        });
    }

    @GET
    @Path("/contests/{contest}/{endpoint}/{id}")
    @OpenToAll(takesBasic = true)
    public CompletionStage<Response> item(
            @RestPath String contest, @RestPath String endpoint, @RestPath String id, @Context RoutingContext context) {
        return read(
                contest,
                context,
                objects -> objects.all(kind(endpoint)).stream()
                        .filter(item -> item.id().equals(id))
                        .findFirst()
                        .orElseThrow(() ->
                                Refusal.notFound("There is no " + Refusal.quote(id) + " among the " + endpoint + ".")));
    }

    @GET
    @Path("/contests/{contest}/submissions/{id}/files")
    @OpenToAll(takesBasic = true)
    @Blocking
    public Response files(@RestPath String contest, @RestPath long id, @Context RoutingContext context)
            throws IOException {
        Caller caller = Authentication.callerIfAny(context)
                .orElseThrow(() -> Refusal.notSignedIn("Only staff and its sender may read a submission's files."));
        return files.download(caller, contest, id);
    }

    /** The specification's clients read {@code code} and {@code message}, and some send a password only when challenged. */
    @ServerExceptionMapper
    public Response refuse(Refusal refusal) {
        Response.ResponseBuilder response = Response.status(refusal.status())
                .type(MediaType.APPLICATION_JSON)
                .entity(new Clics.Failure(refusal.status(), refusal.detail(), refusal.status(), refusal.detail()));
        refusal.retryAfter().ifPresent(wait -> response.header(HttpHeaders.RETRY_AFTER, wait.toSeconds()));
        return (refusal.status() == 401
                        ? response.header(
                                HttpHeaders.WWW_AUTHENTICATE, "Basic realm=\"Umpire: give a token as the password\"")
                        : response)
                .build();
    }

    /** Builds a response in turn, and then sends it on a worker so that a slow client delays nobody else. */
    private CompletionStage<Response> read(
            String contest, RoutingContext context, Function<ContestObjects, Object> part) {
        return scope(contest)
                .thenCompose(scope -> boards.view(scope, Authentication.callerIfAny(context)))
                .thenApplyAsync(view -> answer(part.apply(new ContestObjects(view, clock.instant()))), inTurn)
                .thenApplyAsync(answer -> answer, workers);
    }

    /** Resolves a contest's API id: its slug, or an underscore and its number if the slug is too long. */
    private CompletableFuture<Scope> scope(String id) {
        if (!id.matches("_\\d{1,18}")) {
            return CompletableFuture.completedFuture(Scope.contest(id));
        }
        return CompletableFuture.supplyAsync(
                () -> Transactions.call(() -> Contest.<Contest>findByIdOptional(Long.parseLong(id.substring(1))))
                        .filter(contest -> Ids.contest(contest.slug, contest.id).equals(id))
                        .map(contest -> Scope.contest(contest.slug))
                        .orElseThrow(() -> Contest.absent(id)),
                workers);
    }

    private static CollectionKind kind(String endpoint) {
        return CollectionKind.at(endpoint)
                .orElseThrow(() -> Refusal.notFound(
                        "There is no endpoint " + Refusal.quote(endpoint) + ". The one named access lists them."));
    }

    /** Applies the query's filters. A collection can be filtered by any field that ends in {@code _id}. */
    private boolean passes(Clics.Item item, RoutingContext context) {
        return context.queryParams().entries().stream()
                .filter(wanted -> wanted.getKey().endsWith("_id"))
                .allMatch(wanted ->
                        json.valueToTree(item).path(wanted.getKey()).asText("").equals(wanted.getValue()));
    }

    private Response answer(Object body) {
        return Response.ok(Uncheck.get(() -> json.writeValueAsBytes(body)), MediaType.APPLICATION_JSON)
                .header(ANY_ORIGIN, "*")
                .header(HttpHeaders.CACHE_CONTROL, "private, no-cache")
                .build();
    }
}
