package dev.umpire.problem;

import dev.umpire.account.OpenInExams;
import dev.umpire.account.OpenToAll;
import dev.umpire.platform.http.Api;
import dev.umpire.platform.http.Page;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import org.eclipse.microprofile.openapi.annotations.security.SecurityRequirementsSet;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

/** The route that lists the languages. */
@Path(Api.BASE)
@Tag(name = "Problems")
@OpenInExams
public class LanguageResource {
    private final AvailableLanguages available;

    LanguageResource(AvailableLanguages available) {
        this.available = available;
    }

    @GET
    @Path("/languages")
    @OpenToAll
    @SecurityRequirementsSet
    public Page<AvailableLanguages.LanguageView> languages() {
        return new Page<>(available.tested(), null);
    }
}
