package dev.umpire.web.authoring;

import dev.umpire.grading.rejudge.Rejudge;
import dev.umpire.grading.rejudge.RejudgeView;
import dev.umpire.grading.rejudge.Rejudges;
import dev.umpire.web.Visit;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.Response;
import org.jboss.resteasy.reactive.RestPath;

/** A rejudge: its preview, and the decision. */
@Path("/")
public class RejudgePages {
    @CheckedTemplate(basePath = "authoring")
    static final class Templates {
        static native TemplateInstance rejudge(RejudgeView rejudge);

        static native TemplateInstance rejudging(RejudgeView rejudge);
    }

    private static String path(RejudgeView rejudge) {
        return "/rejudges/" + rejudge.id();
    }

    private final Rejudges rejudges;

    RejudgePages(Rejudges rejudges) {
        this.rejudges = rejudges;
    }

    @POST
    @Path("/problems/{slug}/rejudges")
    public Response start(@RestPath String slug, @Context Visit visit) {
        return visit.goTo(path(rejudges.start(visit.caller(), slug, visit.form().optional("contest"))));
    }

    /** Shows a rejudge. While it runs, the page polls its progress, and reloads at the end. */
    @GET
    @Path("/rejudges/{id}")
    public Response rejudge(@RestPath long id, @Context Visit visit) {
        RejudgeView rejudge = rejudges.get(visit.caller(), id);
        if (visit.wantsFragment()) {
            return rejudge.status() == Rejudge.Status.RUNNING
                    ? visit.fragment(Templates.rejudging(rejudge))
                    : visit.goTo(path(rejudge));
        }
        return visit.page(Templates.rejudge(rejudge));
    }

    @POST
    @Path("/rejudges/{id}/apply")
    public Response apply(@RestPath long id, @Context Visit visit) {
        Rejudges.Decision decision = new Rejudges.Decision(
                visit.form().has("lower_nobody"), visit.form().optional("reason"));
        return visit.goTo(path(rejudges.apply(visit.caller(), id, decision)), "The rejudge is applied.");
    }

    @POST
    @Path("/rejudges/{id}/discard")
    public Response discard(@RestPath long id, @Context Visit visit) {
        return visit.goTo(path(rejudges.discard(visit.caller(), id)), "The rejudge is discarded. Nothing has changed.");
    }
}
