package dev.umpire.web.course;

import dev.umpire.contest.calendar.Calendars;
import dev.umpire.web.Visit;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.Response;
import org.jboss.resteasy.reactive.RestPath;

/** A student's calendar, and the page that gives its address. */
@Path("/")
public class CalendarPages {

    @CheckedTemplate(basePath = "course")
    static final class Templates {
        static native TemplateInstance calendar(String url);
    }

    private final Calendars calendars;

    CalendarPages(Calendars calendars) {
        this.calendars = calendars;
    }

    @GET
    @Path("/calendar")
    public Response address(@Context Visit visit) {
        return visit.page(Templates.calendar(
                calendars.address(visit.caller(), visit.origin()).url()));
    }

    @POST
    @Path("/calendar")
    public Response replace(@Context Visit visit) {
        calendars.replace(visit.caller(), visit.origin());
        return visit.goTo("/calendar", "This is the new address. The old one no longer works.");
    }

    @GET
    @Path(Calendars.PATH + "{secret}.ics")
    public Response feed(@RestPath String secret, @Context Visit visit) {
        return Response.ok(calendars.write(secret, visit.origin()), "text/calendar;charset=UTF-8")
                .header(HttpHeaders.CACHE_CONTROL, "no-store")
                .build();
    }
}
