package dev.umpire.problem;

import static java.util.Objects.requireNonNullElse;

import dev.umpire.account.Authentication;
import dev.umpire.account.Caller;
import dev.umpire.account.OpenInExams;
import dev.umpire.account.OpenToAll;
import dev.umpire.platform.http.Api;
import dev.umpire.platform.http.Downloads;
import dev.umpire.platform.http.Page;
import dev.umpire.platform.http.Paging;
import dev.umpire.problem.catalog.Catalog;
import dev.umpire.problem.catalog.CatalogEntry;
import dev.umpire.problem.catalog.ProblemSearch;
import dev.umpire.problem.revision.StoredFile;
import dev.umpire.problemformat.statement.PublicFile;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.Response;
import java.util.Optional;
import org.apache.commons.io.FilenameUtils;
import org.eclipse.microprofile.openapi.annotations.security.SecurityRequirementsSet;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** The routes that read problems. An owner may add {@code ?revision=} to see one that is not published. */
@Path(Api.BASE)
@Tag(name = "Problems")
@OpenInExams
public class ProblemResource {
    private final Problems problems;
    private final Catalog catalog;
    private final AvailableLanguages available;
    private final LanguageRules.Finder contests;

    ProblemResource(Problems problems, Catalog catalog, AvailableLanguages available, LanguageRules.Finder contests) {
        this.available = available;
        this.contests = contests;
        this.catalog = catalog;
        this.problems = problems;
    }

    @GET
    @Path("/problems")
    @OpenToAll
    @SecurityRequirementsSet
    public Page<ProblemView> problems(
            @BeanParam ProblemSearch search, @BeanParam Paging paging, @Context RoutingContext context) {
        return catalog.search(Authentication.callerIfAny(context), search, paging)
                .map(entry -> view(entry, LanguageRules.NONE));
    }

    @GET
    @Path("/problems/{slug}")
    @OpenToAll
    @SecurityRequirementsSet
    public ProblemView problem(
            @RestPath String slug,
            @RestQuery @Nullable String revision,
            @RestQuery @Nullable String contest,
            @Context RoutingContext context) {
        Optional<Caller> caller = Authentication.callerIfAny(context);
        ShownRevision shown = problems.shown(caller, slug, revision);
        return view(catalog.entry(caller, shown), contests.rulesFor(caller, shown, contest));
    }

    private ProblemView view(CatalogEntry entry, LanguageRules rules) {
        return ProblemView.of(entry, LanguageOffer.allOf(entry.problem(), rules, available));
    }

    @GET
    @Path("/problems/{slug}/attachments/{name:.+}")
    @OpenToAll
    @SecurityRequirementsSet
    public Response attachment(
            @RestPath String slug,
            @RestPath String name,
            @RestQuery @Nullable String revision,
            @Context RoutingContext context) {
        Outline problem = problems.visible(Authentication.callerIfAny(context), slug, revision);
        return Downloads.attachment(
                problems.file(problem, PublicFile.Kind.ATTACHMENT, name).content, FilenameUtils.getName(name));
    }

    @GET
    @Path("/problems/{slug}/image")
    @OpenToAll
    @SecurityRequirementsSet
    public Response image(
            @RestPath String slug,
            @RestQuery @Nullable String name,
            @RestQuery @Nullable String revision,
            @Context RoutingContext context) {
        Outline problem = problems.visible(Authentication.callerIfAny(context), slug, revision);
        StoredFile image = problems.file(problem, PublicFile.Kind.IMAGE, requireNonNullElse(name, ""));
        return Downloads.image(image.content, image.mediaType);
    }

    @GET
    @Path("/problems/{slug}/statement.pdf")
    @OpenToAll
    @SecurityRequirementsSet
    public Response pdf(@RestPath String slug, @RestQuery @Nullable String revision, @Context RoutingContext context) {
        Outline problem = problems.visible(Authentication.callerIfAny(context), slug, revision);
        return Downloads.pdf(problems.file(problem, PublicFile.Kind.PDF, "problem.pdf").content);
    }
}
