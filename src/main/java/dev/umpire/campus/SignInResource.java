package dev.umpire.campus;

import dev.umpire.account.OpenInExams;
import dev.umpire.account.OpenToAll;
import dev.umpire.platform.Environment;
import dev.umpire.platform.http.Api;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import org.eclipse.microprofile.openapi.annotations.security.SecurityRequirementsSet;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

/** The route that tells a client how to sign in. */
@Path(Api.BASE)
@Tag(name = "Accounts")
@OpenInExams
public class SignInResource {
    private final Environment environment;

    SignInResource(Environment environment) {
        this.environment = environment;
    }

    @GET
    @Path("/sign-in-methods")
    @OpenToAll(ignoresToken = true)
    @SecurityRequirementsSet
    public SignInMethods methods() {
        return SignInMethods.of(environment);
    }
}
