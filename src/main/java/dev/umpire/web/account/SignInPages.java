package dev.umpire.web.account;

import dev.umpire.account.Accounts;
import dev.umpire.account.OpenInExams;
import dev.umpire.account.Tokens;
import dev.umpire.web.Visit;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import io.smallrye.common.annotation.Blocking;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.Response;
import java.util.concurrent.CompletionStage;

/** Signing up, in and out. */
@Path("/")
@Blocking
public class SignInPages {
    @CheckedTemplate(basePath = "account")
    static final class Templates {
        static native TemplateInstance login(String next, boolean registrationOpen);

        static native TemplateInstance register(String next, boolean registrationOpen);
    }

    private final Accounts accounts;
    private final BrowserSignIn browserSignIn;
    private final Tokens tokens;

    SignInPages(Accounts accounts, BrowserSignIn browserSignIn, Tokens tokens) {
        this.accounts = accounts;
        this.browserSignIn = browserSignIn;
        this.tokens = tokens;
    }

    @GET
    @Path("/login")
    @OpenInExams
    public Response login(@Context Visit visit) {
        return visit.page(Templates.login(visit.next(), accounts.isRegistrationOpen()));
    }

    @POST
    @Path("/login")
    @OpenInExams
    public CompletionStage<Response> signIn(@Context Visit visit) {
        return browserSignIn
                .withPassword(visit, visit.form().text("username").strip())
                .thenApply(caller -> visit.goTo(visit.next()));
    }

    @GET
    @Path("/register")
    public Response registration(@Context Visit visit) {
        return visit.page(Templates.register(visit.next(), accounts.isRegistrationOpen()));
    }

    @POST
    @Path("/register")
    public CompletionStage<Response> register(@Context Visit visit) {
        return browserSignIn
                .register(visit)
                .thenApply(
                        caller -> visit.goTo(visit.next(), "Welcome. You are signed in as " + caller.username() + "."));
    }

    @POST
    @Path("/logout")
    @OpenInExams
    public Response signOut(@Context Visit visit) {
        visit.endSession();
        visit.visitor().ifPresent(caller -> tokens.revoke(caller, caller.tokenId()));
        return visit.goTo("/", "You are signed out.");
    }
}
