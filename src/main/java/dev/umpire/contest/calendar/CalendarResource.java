package dev.umpire.contest.calendar;

import dev.umpire.account.Caller;
import dev.umpire.platform.http.Api;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

/** The routes of a calendar's address. */
@Path(Api.BASE)
@Tag(name = "Contests")
public class CalendarResource {

    private final Calendars calendars;

    CalendarResource(Calendars calendars) {
        this.calendars = calendars;
    }

    @GET
    @Path("/me/calendar")
    public Calendars.CalendarAddress address(@Context Caller caller, @Context RoutingContext context) {
        return calendars.address(caller, Api.origin(context.request()));
    }

    @POST
    @Path("/me/calendar")
    public Calendars.CalendarAddress replace(@Context Caller caller, @Context RoutingContext context) {
        return calendars.replace(caller, Api.origin(context.request()));
    }
}
