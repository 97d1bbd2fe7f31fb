package dev.umpire.course.roster;

import static java.util.Objects.requireNonNullElse;

import dev.umpire.account.Authentication;
import dev.umpire.account.Caller;
import dev.umpire.account.PasswordLinks;
import dev.umpire.course.CourseView;
import dev.umpire.course.GradeLog;
import dev.umpire.course.link.StudentLinks;
import dev.umpire.course.rosterfile.Advice;
import dev.umpire.course.rosterfile.RosterField;
import dev.umpire.course.rosterfile.RosterFile;
import dev.umpire.platform.Fields;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.http.Api;
import dev.umpire.platform.http.ChecksOwnQuery;
import dev.umpire.platform.http.MultipartForm;
import dev.umpire.platform.http.OptionalBody;
import dev.umpire.platform.http.Page;
import dev.umpire.platform.http.Paging;
import dev.umpire.platform.http.RawBody;
import dev.umpire.platform.http.RequestBodies;
import dev.umpire.platform.http.UnknownNames;
import io.smallrye.common.annotation.Blocking;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.MediaType;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ExecutorService;
import java.util.stream.Stream;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.ResponseStatus;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** The routes of a course's students, and of the links that staff get for them. */
@Path(Api.BASE)
@Tag(name = "Courses")
public class RosterResource {
    private final Rosters rosters;
    private final RosterQueue queue;
    private final StudentLinks links;
    private final RequestBodies bodies;
    private final ExecutorService workers;
    private final Seats seats;

    RosterResource(
            Rosters rosters,
            RosterQueue queue,
            StudentLinks links,
            RequestBodies bodies,
            ExecutorService workers,
            Seats seats) {
        this.seats = seats;
        this.rosters = rosters;
        this.queue = queue;
        this.links = links;
        this.bodies = bodies;
        this.workers = workers;
    }

    @PUT
    @Path("/courses/{slug}/roster")
    @Produces(MediaType.APPLICATION_JSON)
    @RawBody
    @ChecksOwnQuery
    @Blocking
    @RequestBody
    public CompletionStage<RosterReport> replace(
            @RestPath String slug,
            @RestQuery("dry_run") @Nullable String dryRun,
            @RestQuery List<String> confirm,
            @RestQuery @Nullable String reason,
            @Context RoutingContext context) {
        Caller caller = Authentication.caller(context);
        rosters.admit(caller, slug);
        // Read it from the request, which tells an empty value from an absent one.
        boolean preview = Fields.flag("dry_run", context.request().getParam("dry_run"));
        Rosters.ImportOptions options = new Rosters.ImportOptions(
                preview ? Rosters.Step.PREVIEW : Rosters.Step.IMPORT_OR_REFUSE,
                ConfirmedAccounts.parse(confirm),
                Advice.QUERY,
                GradeLog.reason(reason),
                Api.origin(context.request()));
        Map<RosterField, String> columns = Rosters.chosenColumns(context.request()::getParam);
        requireKnown(context.queryParams().names());
        String type = requireNonNullElse(context.request().getHeader(HttpHeaders.CONTENT_TYPE), "");
        return bodies.receive(
                        context, RosterFile.MOST_BYTES, () -> Refusal.tooLarge("The roster", RosterFile.MOST_BYTES))
                .thenApplyAsync(
                        received -> {
                            try (received) {
                                return queue.inTurn(() -> rosters.replace(
                                        caller, slug, RosterFile.read(file(received, type), columns), options));
                            }
                        },
                        workers);
    }

    /** Refuses unknown parameters. The route must do so itself, as its signature does not list those of the columns. */
    private static void requireKnown(Set<String> parameters) {
        List<String> known = Stream.concat(
                        Stream.of("dry_run", "confirm", "reason"),
                        Stream.of(RosterField.values()).map(RosterField::parameter))
                .toList();
        for (String parameter : parameters) {
            if (!known.contains(parameter)) {
                throw UnknownNames.refusal("parameter", parameter, known);
            }
        }
    }

    /** Returns the body, or the one file of a form. */
    private static byte[] file(RequestBodies.Received received, String contentType) {
        try (InputStream body = received.body().open()) {
            if (!MultipartForm.isForm(contentType)) {
                return body.readAllBytes();
            }
            List<byte[]> files = new ArrayList<>();
            MultipartForm.read(body, contentType, (name, fileName, value) -> {
                if (!fileName.isEmpty()) {
                    files.add(value.readAllBytes());
                }
            });
            if (files.size() != 1) {
                throw Refusal.invalid(
                        "The form has " + files.size() + " files. Send one, or the file itself as the body.");
            }
            return files.get(0);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @GET
    @Path("/courses/{slug}/roster")
    public Page<StudentView> roster(
            @RestPath String slug,
            @RestQuery @Nullable String dropped,
            @BeanParam Paging paging,
            @Context Caller caller) {
        return rosters.list(caller, slug, Fields.flag("dropped", dropped), paging);
    }

    @PUT
    @Path("/courses/{slug}/roster/{username}")
    public StudentView enrol(
            @RestPath String slug,
            @RestPath String username,
            @OptionalBody Rosters.Enrolment request,
            @Context Caller caller) {
        return rosters.enrol(caller, slug, username, request);
    }

    @DELETE
    @Path("/courses/{slug}/roster/{username}")
    public StudentView drop(
            @RestPath String slug,
            @RestPath String username,
            @RestQuery @Nullable String reason,
            @Context Caller caller) {
        return rosters.drop(caller, slug, username, reason);
    }

    @POST
    @Path("/courses/{slug}/password-links")
    public StudentLinks.CourseLinks issueMissingLinks(@RestPath String slug, @Context RoutingContext context) {
        return links.issueMissing(Authentication.caller(context), slug, Api.origin(context.request()));
    }

    @POST
    @Path("/users/{username}/password-link")
    @ResponseStatus(201)
    public PasswordLinks.IssuedLink issueLink(@RestPath String username, @Context RoutingContext context) {
        return links.issue(Authentication.caller(context), username, Api.origin(context.request()));
    }

    @POST
    @Path("/password-links/{secret}/claim")
    public Page<CourseView> claimSeats(@RestPath String secret, @Context Caller caller) {
        return new Page<>(seats.claim(caller, secret), null);
    }

    @POST
    @Path("/courses/{slug}/roster/{username}/confirm")
    public StudentView confirmAccount(@RestPath String slug, @RestPath String username, @Context Caller caller) {
        return seats.confirm(caller, slug, username);
    }

    @POST
    @Path("/courses/{slug}/roster/{username}/reject")
    @ResponseStatus(201)
    public PasswordLinks.IssuedLink rejectAccount(
            @RestPath String slug, @RestPath String username, @Context RoutingContext context) {
        return seats.reject(Authentication.caller(context), slug, username, Api.origin(context.request()));
    }

    @POST
    @Path("/courses/{slug}/roster/{username}/merge")
    public StudentView mergeAccounts(
            @RestPath String slug, @RestPath String username, Seats.MergeRequest request, @Context Caller caller) {
        return seats.merge(caller, slug, username, request);
    }
}
