package dev.umpire.web.course;

import dev.umpire.account.Caller;
import dev.umpire.contest.terms.Accommodations;
import dev.umpire.course.CourseView;
import dev.umpire.course.Courses;
import dev.umpire.course.roster.Rosters;
import dev.umpire.course.roster.StudentView;
import dev.umpire.platform.http.Paging;
import dev.umpire.web.Form;
import dev.umpire.web.Visit;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.Response;
import java.util.List;
import org.jboss.resteasy.reactive.RestPath;

/** A course's accommodations. */
@Path("/")
public class AccommodationPages {

    @CheckedTemplate(basePath = "course")
    static final class Templates {
        static native TemplateInstance accommodations(
                CourseView course, List<Accommodations.AccommodationView> accommodations, List<StudentView> students);
    }

    private static final String PAGE = "/courses/{slug}/accommodations";

    private final Courses courses;
    private final Rosters rosters;
    private final Accommodations accommodations;

    AccommodationPages(Courses courses, Rosters rosters, Accommodations accommodations) {
        this.courses = courses;
        this.rosters = rosters;
        this.accommodations = accommodations;
    }

    @GET
    @Path(PAGE)
    public Response list(@RestPath String slug, @Context Visit visit) {
        Caller me = visit.caller();
        return visit.page(Templates.accommodations(
                courses.get(me, slug),
                accommodations.list(me, slug),
                rosters.list(me, slug, false, Paging.largest(null)).items()));
    }

    @POST
    @Path(PAGE)
    public Response set(@RestPath String slug, @Context Visit visit) {
        Form form = visit.form();
        Accommodations.AccommodationView set = accommodations.put(
                visit.caller(),
                slug,
                form.required("username"),
                new Accommodations.AccommodationRequest(form.decimal("time_factor"), null));
        return visit.goTo(PAGE.replace("{slug}", slug), set.username() + " has the accommodation.");
    }

    @POST
    @Path(PAGE + "/{username}/remove")
    public Response remove(@RestPath String slug, @RestPath String username, @Context Visit visit) {
        accommodations.remove(visit.caller(), slug, username, null);
        return visit.goTo(PAGE.replace("{slug}", slug), "The accommodation of " + username + " is removed.");
    }
}
