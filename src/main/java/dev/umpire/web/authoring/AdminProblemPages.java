package dev.umpire.web.authoring;

import dev.umpire.contest.ContestView;
import dev.umpire.contest.LostProblems;
import dev.umpire.platform.http.Page;
import dev.umpire.problem.Owners;
import dev.umpire.problem.ProblemAdmin;
import dev.umpire.web.Visit;
import dev.umpire.web.display.Link;
import dev.umpire.web.display.Tabs;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.Response;
import java.util.List;
import org.jboss.resteasy.reactive.RestPath;

/** Everybody's problems, for an admin who hides one or gives it to somebody else. */
@Path("/")
public class AdminProblemPages {
    @CheckedTemplate(basePath = "authoring")
    static final class Templates {
        static native TemplateInstance allProblems(
                List<Link> tabs, Page<ProblemAdmin.ListedProblem> problems, String search);

        static native TemplateInstance anyProblem(ProblemAdmin.ListedProblem problem, List<ContestView> losing);
    }

    private static final String LIST = "/admin/problems";

    private final ProblemAdmin problems;
    private final Owners owners;
    private final LostProblems lost;

    AdminProblemPages(ProblemAdmin problems, Owners owners, LostProblems lost) {
        this.problems = problems;
        this.owners = owners;
        this.lost = lost;
    }

    @GET
    @Path(LIST)
    public Response list(@Context Visit visit) {
        String search = visit.parameter("search");
        return visit.page(
                Templates.allProblems(Tabs.OF_ADMINS, problems.list(visit.caller(), search, visit.paging(50)), search));
    }

    @GET
    @Path(LIST + "/{slug}")
    public Response problem(@RestPath String slug, @Context Visit visit) {
        return visit.page(
                Templates.anyProblem(problems.get(visit.caller(), slug), lost.contestsLosing(visit.caller(), slug)));
    }

    @POST
    @Path(LIST + "/{slug}/hide")
    public Response hide(@RestPath String slug, @Context Visit visit) {
        return visit.goTo(LIST + "/" + slug, problems.hide(visit.caller(), slug).title() + " is hidden.");
    }

    @POST
    @Path(LIST + "/{slug}/owners")
    public Response addOwner(@RestPath String slug, @Context Visit visit) {
        String username = visit.form().required("username");
        owners.add(visit.caller(), slug, username);
        return visit.goTo(LIST + "/" + slug, username + " is an owner.");
    }

    @POST
    @Path(LIST + "/{slug}/owners/{username}/remove")
    public Response removeOwner(@RestPath String slug, @RestPath String username, @Context Visit visit) {
        owners.remove(visit.caller(), slug, username);
        return visit.goTo(LIST + "/" + slug, username + " is no longer an owner.");
    }
}
