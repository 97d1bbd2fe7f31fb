package dev.umpire.course;

import dev.umpire.account.Authentication;
import dev.umpire.account.PasswordLinks;
import dev.umpire.platform.http.Api;
import dev.umpire.platform.http.Page;
import dev.umpire.platform.http.RawBody;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.ResponseStatus;
import org.jboss.resteasy.reactive.RestPath;

/** The routes that settle which account has a student's seat. */
@Path(Api.BASE)
@Tag(name = "Courses")
public class SeatResource {
    private final Seats seats;

    SeatResource(Seats seats) {
        this.seats = seats;
    }

    @POST
    @Path("/password-links/{secret}/claim")
    @RawBody
    @Operation(summary = "Take the seats behind a first password link with the caller's own account")
    public Page<CourseView> claimSeats(@RestPath String secret, @Context RoutingContext context) {
        return new Page<>(seats.claim(Authentication.caller(context), secret), null);
    }

    @POST
    @Path("/courses/{slug}/roster/{username}/confirm")
    @RawBody
    @Operation(summary = "Confirm that a registered account belongs to the student whose login it has")
    public StudentView confirmAccount(
            @RestPath String slug, @RestPath String username, @Context RoutingContext context) {
        return seats.confirm(Authentication.caller(context), slug, username);
    }

    @POST
    @Path("/courses/{slug}/roster/{username}/reject")
    @RawBody
    @ResponseStatus(201)
    @APIResponse(responseCode = "201", description = "The real student's link, shown only this once")
    @Operation(summary = "Drop an unconfirmed account, and make a new one for the student whose login it has")
    public PasswordLinks.IssuedLink rejectAccount(
            @RestPath String slug, @RestPath String username, @Context RoutingContext context) {
        return seats.reject(Authentication.caller(context), slug, username, Api.origin(context.request()));
    }

    @POST
    @Path("/courses/{slug}/roster/{username}/merge")
    @Operation(summary = "Give this student the record and the work that a second account of theirs has in the course")
    public StudentView mergeAccounts(
            @RestPath String slug,
            @RestPath String username,
            Seats.MergeRequest request,
            @Context RoutingContext context) {
        return seats.merge(Authentication.caller(context), slug, username, request);
    }
}
