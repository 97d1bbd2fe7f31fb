package dev.umpire.web.solving;

import dev.umpire.grading.drill.DrillVerdict;
import dev.umpire.grading.drill.Drills;
import dev.umpire.judge.Bytes;
import dev.umpire.web.Visit;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.Response;
import org.jboss.resteasy.reactive.RestPath;

/** A problem's drills, each with a form that judges an output for it. */
@Path("/")
public class DrillPages {
    @CheckedTemplate(basePath = "solving")
    static final class Templates {
        static native TemplateInstance drills(Drills.Batch batch, ProblemQuery query);

        static native TemplateInstance drillVerdict(DrillVerdict result);
    }

    private final Drills drills;

    DrillPages(Drills drills) {
        this.drills = drills;
    }

    @GET
    @Path("/problems/{slug}/drills")
    public Response drills(@BeanParam Drills.Source source, @Context Visit visit) {
        return visit.page(Templates.drills(
                drills.peek(visit.caller(), source, visit.parameter("count")), ProblemQuery.of(source.slug(), visit)));
    }

    @POST
    @Path("/problems/{slug}/drills/{id}/check")
    public Response check(@BeanParam Drills.Source source, @RestPath long id, @Context Visit visit) {
        return visit.fragment(Templates.drillVerdict(
                drills.check(visit.caller(), source, id, Bytes.of(visit.form().text("output")))));
    }
}
