package dev.umpire.course;

import dev.umpire.account.Authentication;
import dev.umpire.account.Caller;
import dev.umpire.course.link.JoinLinks;
import dev.umpire.platform.http.Api;
import dev.umpire.platform.http.OptionalBody;
import dev.umpire.platform.http.Page;
import dev.umpire.platform.http.Paging;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.ResponseStatus;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;

/** The routes of courses, their staff and their join links. */
@Path(Api.BASE)
@Tag(name = "Courses")
public class CourseResource {
    private final Courses courses;
    private final Staff staff;
    private final JoinLinks joinLinks;

    CourseResource(Courses courses, Staff staff, JoinLinks joinLinks) {
        this.courses = courses;
        this.staff = staff;
        this.joinLinks = joinLinks;
    }

    @PUT
    @Path("/courses/{slug}")
    public RestResponse<CourseView> put(@RestPath String slug, Courses.CourseRequest request, @Context Caller caller) {
        return Api.answer(courses.put(caller, slug, request));
    }

    @GET
    @Path("/courses")
    public Page<CourseView> courses(@BeanParam Paging paging, @Context Caller caller) {
        return courses.list(caller, paging);
    }

    @GET
    @Path("/courses/{slug}")
    public CourseView course(@RestPath String slug, @Context Caller caller) {
        return courses.get(caller, slug);
    }

    @GET
    @Path("/courses/{slug}/log")
    public Page<GradeLog.LogEntry> log(
            @RestPath String slug,
            @RestQuery @Nullable String student,
            @BeanParam Paging paging,
            @Context Caller caller) {
        return courses.log(caller, slug, student, paging);
    }

    @GET
    @Path("/courses/{slug}/staff")
    public Page<Staff.StaffMember> staff(@RestPath String slug, @Context Caller caller) {
        return staff.list(caller, slug);
    }

    @PUT
    @Path("/courses/{slug}/staff/{username}")
    public Page<Staff.StaffMember> appoint(
            @RestPath String slug,
            @RestPath String username,
            @OptionalBody Staff.Appointment request,
            @Context Caller caller) {
        return staff.appoint(caller, slug, username, request);
    }

    @DELETE
    @Path("/courses/{slug}/staff/{username}")
    public Page<Staff.StaffMember> remove(@RestPath String slug, @RestPath String username, @Context Caller caller) {
        return staff.remove(caller, slug, username);
    }

    @POST
    @Path("/courses/{slug}/join-links")
    @ResponseStatus(201)
    public JoinLinks.JoinLinkView makeJoinLink(
            @RestPath String slug, @OptionalBody JoinLinks.JoinLinkRequest request, @Context RoutingContext context) {
        return joinLinks.make(Authentication.caller(context), slug, request, Api.origin(context.request()));
    }

    @GET
    @Path("/courses/{slug}/join-links")
    public Page<JoinLinks.JoinLinkView> joinLinks(@RestPath String slug, @Context RoutingContext context) {
        return joinLinks.list(Authentication.caller(context), slug, Api.origin(context.request()));
    }

    @DELETE
    @Path("/courses/{slug}/join-links/{id}")
    public void revokeJoinLink(@RestPath String slug, @RestPath long id, @Context Caller caller) {
        joinLinks.revoke(caller, slug, id);
    }

    @POST
    @Path("/join/{code}")
    public CourseView join(@RestPath String code, @Context Caller caller) {
        return joinLinks.join(caller, code);
    }
}
