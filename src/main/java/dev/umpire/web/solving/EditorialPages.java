package dev.umpire.web.solving;

import dev.umpire.grading.editorial.Editorials;
import dev.umpire.platform.http.Downloads;
import dev.umpire.problem.Outline;
import dev.umpire.problem.ShownRevision;
import dev.umpire.problem.revision.FileAddresses;
import dev.umpire.problem.revision.StoredFile;
import dev.umpire.web.Visit;
import dev.umpire.web.display.StatementHtml;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.Response;
import java.util.List;
import org.jboss.resteasy.reactive.RestPath;
import org.jspecify.annotations.Nullable;

/** A problem's editorial, and its files. */
@Path("/")
public class EditorialPages {
    @CheckedTemplate(basePath = "solving")
    static final class Templates {
        static native TemplateInstance editorial(
                Outline problem,
                String back,
                List<StatementHtml.Passage> passages,
                @Nullable String pdf,
                @Nullable String withheld);
    }

    private final Editorials editorials;

    EditorialPages(Editorials editorials) {
        this.editorials = editorials;
    }

    @GET
    @Path("/problems/{slug}/editorial")
    public Response editorial(@RestPath String slug, @Context Visit visit) {
        ProblemQuery query = ProblemQuery.of(slug, visit);
        ShownRevision shown = editorials.withEditorial(visit.caller(), slug, query.revision());
        Outline problem = shown.outline();
        if (!editorials.mayRead(visit.caller(), shown)) {
            return visit.page(Templates.editorial(problem, query.page(), List.of(), null, Editorials.RULE));
        }
        FileAddresses files = new FileAddresses("", problem);
        return visit.page(Templates.editorial(
                problem,
                query.page(),
                StatementHtml.of(problem.editorial(), List.of(), files::editorialImage),
                files.editorialPdf(),
                null));
    }

    @GET
    @Path("/problems/{slug}/editorial/image")
    public Response image(@RestPath String slug, @Context Visit visit) {
        StoredFile image = editorials.image(visit.caller(), slug, visit.parameter("revision"), visit.parameter("name"));
        return Downloads.image(image.content, image.mediaType);
    }

    @GET
    @Path("/problems/{slug}/editorial.pdf")
    public Response pdf(@RestPath String slug, @Context Visit visit) {
        return Downloads.pdf(editorials.pdf(visit.caller(), slug, visit.parameter("revision")).content);
    }
}
