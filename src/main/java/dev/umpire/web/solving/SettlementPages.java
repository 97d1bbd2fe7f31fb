package dev.umpire.web.solving;

import dev.umpire.grading.submission.Settlements;
import dev.umpire.grading.submission.SubmissionView;
import dev.umpire.web.Form;
import dev.umpire.web.Visit;
import io.smallrye.common.annotation.Blocking;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.Response;
import org.jboss.resteasy.reactive.RestPath;

/** Takes the form that staff see on the page of a submission with a JE. */
@Path("/")
@Blocking
public class SettlementPages {
    private final Settlements settlements;

    SettlementPages(Settlements settlements) {
        this.settlements = settlements;
    }

    @POST
    @Path("/submissions/{id}/settle")
    public Response settle(@RestPath long id, @Context Visit visit) {
        Form form = visit.form();
        SubmissionView settled = settlements.settle(
                visit.caller(), id, new Settlements.Settlement(form.text("verdict"), form.text("reason")));
        return visit.goTo("/submissions/" + id, "It is settled, and " + settled.username() + " has been told.");
    }
}
