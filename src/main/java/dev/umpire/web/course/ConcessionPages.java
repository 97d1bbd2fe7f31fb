package dev.umpire.web.course;

import dev.umpire.account.Caller;
import dev.umpire.contest.Concessions;
import dev.umpire.contest.ContestEditor;
import dev.umpire.contest.ContestView;
import dev.umpire.contest.Contests;
import dev.umpire.contest.terms.Excusals;
import dev.umpire.course.roster.Rosters;
import dev.umpire.course.roster.StudentView;
import dev.umpire.platform.http.Page;
import dev.umpire.platform.http.Paging;
import dev.umpire.web.EditGuard;
import dev.umpire.web.Form;
import dev.umpire.web.Version;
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

/** A contest's extensions, adjustments and excusals. */
@Path("/")
public class ConcessionPages {
    @CheckedTemplate(basePath = "course")
    static final class Templates {
        static native TemplateInstance concessions(
                ContestView contest,
                List<Concessions.ExtensionView> extensions,
                List<Concessions.AdjustmentView> adjustments,
                List<Excusals.ExcusalView> excusals,
                List<StudentView> students,
                String student);
    }

    private final Contests contests;
    private final Concessions concessions;
    private final Excusals excusals;
    private final Rosters rosters;
    private final EditGuard edits;

    ConcessionPages(Contests contests, Concessions concessions, Excusals excusals, Rosters rosters, EditGuard edits) {
        this.excusals = excusals;
        this.contests = contests;
        this.concessions = concessions;
        this.rosters = rosters;
        this.edits = edits;
    }

    @GET
    @Path("/contests/{slug}/extensions")
    public Response concessions(@RestPath String slug, @Context Visit visit) {
        Caller me = visit.caller();
        List<Concessions.ExtensionView> extensions = Page.all(paging -> concessions.extensions(me, slug, paging));
        ContestView contest = contests.get(visit.visitor(), slug);
        List<StudentView> suggested = contest.course() == null
                ? List.of()
                : rosters.list(me, contest.course(), false, Paging.largest(null))
                        .items();
        return visit.page(Templates.concessions(
                contest,
                extensions,
                Page.all(paging -> concessions.adjustments(me, slug, paging)),
                excusals.list(me, slug),
                suggested,
                visit.parameter("student")));
    }

    @POST
    @Path("/contests/{slug}/extensions")
    public Response extend(@RestPath String slug, @Context Visit visit) {
        String username = visit.form().required("username");
        return edits.save(
                visit,
                path(slug),
                () -> extensionVersion(visit, slug, username),
                () -> saveExtension(visit, slug, username));
    }

    private Version extensionVersion(Visit visit, String slug, String username) {
        return Page.all(paging -> concessions.extensions(visit.caller(), slug, paging)).stream()
                .filter(one -> one.username().equalsIgnoreCase(username))
                .map(Version::of)
                .findFirst()
                .orElse(Version.NONE);
    }

    private Response saveExtension(Visit visit, String slug, String username) {
        Form form = visit.form();
        Concessions.ExtensionRequest request = new Concessions.ExtensionRequest(
                form.optional("starts_at"),
                form.optional("ends_at"),
                null,
                form.optional("time_zone"),
                form.decimal("time_factor"),
                form.optional("reason"));
        Concessions.ExtensionView granted = concessions.extend(visit.caller(), slug, username, request);
        boolean earlier =
                granted.endsAt().isBefore(contests.get(visit.visitor(), slug).endsAt());
        return visit.goTo(
                path(slug),
                granted.username()
                        + (earlier
                                ? " now has an earlier deadline than the others. If that was a slip, take it back."
                                : " has the extension.")
                        + (granted.warning() == null ? "" : " " + granted.warning()));
    }

    @POST
    @Path("/contests/{slug}/extensions/{username}/take-back")
    public Response takeBack(@RestPath String slug, @RestPath String username, @Context Visit visit) {
        return edits.save(visit, path(slug), () -> extensionVersion(visit, slug, username), () -> {
            concessions.takeBack(visit.caller(), slug, username, null);
            return visit.goTo(path(slug), "The extension of " + username + " is taken back.");
        });
    }

    @POST
    @Path("/contests/{slug}/adjustments")
    public Response adjust(@RestPath String slug, @Context Visit visit) {
        String username = visit.form().required("username");
        return edits.save(
                visit,
                path(slug),
                () -> Page.all(paging -> concessions.adjustments(visit.caller(), slug, paging)).stream()
                        .filter(one -> one.username().equalsIgnoreCase(username))
                        .map(Version::of)
                        .findFirst()
                        .orElse(Version.NONE),
                () -> saveAdjustment(visit, slug));
    }

    private Response saveAdjustment(Visit visit, String slug) {
        Form form = visit.form();
        Concessions.AdjustmentRequest request = new Concessions.AdjustmentRequest(
                form.decimal("points"), form.whole("attempts"), form.optional("reason"));
        return visit.goTo(
                path(slug),
                concessions
                                .adjust(visit.caller(), slug, form.required("username"), request)
                                .username() + " has the adjustment.");
    }

    @POST
    @Path("/contests/{slug}/excusals")
    public Response excuse(@RestPath String slug, @Context Visit visit) {
        Form form = visit.form();
        Excusals.ExcusalView excused = excusals.excuse(
                visit.caller(), slug, form.required("excused"), new ContestEditor.Reason(form.optional("why")));
        return visit.goTo(path(slug), excused.username() + " is excused.");
    }

    @POST
    @Path("/contests/{slug}/excusals/{username}/take-back")
    public Response takeExcusalBack(@RestPath String slug, @RestPath String username, @Context Visit visit) {
        excusals.takeBack(visit.caller(), slug, username, null);
        return visit.goTo(path(slug), username + " is no longer excused.");
    }

    private static String path(String slug) {
        return "/contests/" + slug + "/extensions";
    }
}
