package dev.umpire.grading.editorial;

import static java.util.Objects.requireNonNullElse;

import dev.umpire.account.Caller;
import dev.umpire.platform.http.Api;
import dev.umpire.platform.http.Downloads;
import dev.umpire.problem.Outline;
import dev.umpire.problem.ProblemView;
import dev.umpire.problem.revision.FileAddresses;
import dev.umpire.problem.revision.StoredFile;
import dev.umpire.problemformat.statement.PublicFile;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.Response;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** The routes that read an editorial. */
@Path(Api.BASE)
@Tag(name = "Problems")
public class EditorialResource {
    /**
     * How a problem is solved.
     *
     * @param text Markdown, with formulas between dollar signs; empty when there is only a PDF
     * @param pdf a path on this server, or null
     */
    public record EditorialView(
            String problem,
            int revision,
            String text,
            @Nullable String pdf,
            List<ProblemView.FileView> images) {}

    private final Editorials editorials;

    EditorialResource(Editorials editorials) {
        this.editorials = editorials;
    }

    @GET
    @Path("/problems/{slug}/editorial")
    public EditorialView editorial(
            @RestPath String slug, @RestQuery @Nullable String revision, @Context Caller caller) {
        Outline problem = editorials.open(caller, slug, revision);
        FileAddresses addresses = new FileAddresses(Api.BASE, problem);
        return new EditorialView(
                slug,
                problem.revision(),
                problem.editorial(),
                addresses.editorialPdf(),
                ProblemView.files(problem, PublicFile.Kind.EDITORIAL_IMAGE, addresses::editorialImage));
    }

    @GET
    @Path("/problems/{slug}/editorial/image")
    public Response editorialImage(
            @RestPath String slug,
            @RestQuery @Nullable String name,
            @RestQuery @Nullable String revision,
            @Context Caller caller) {
        StoredFile image = editorials.image(caller, slug, revision, requireNonNullElse(name, ""));
        return Downloads.image(image.content, image.mediaType);
    }

    @GET
    @Path("/problems/{slug}/editorial.pdf")
    public Response editorialPdf(@RestPath String slug, @RestQuery @Nullable String revision, @Context Caller caller) {
        return Downloads.pdf(editorials.pdf(caller, slug, revision).content);
    }
}
