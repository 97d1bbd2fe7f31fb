package dev.umpire.web.account;

import dev.umpire.account.Account;
import dev.umpire.account.Accounts;
import dev.umpire.account.Caller;
import dev.umpire.account.PasswordLinks;
import dev.umpire.course.CourseView;
import dev.umpire.course.JoinLinks;
import dev.umpire.web.CarriesCredentials;
import dev.umpire.web.Visit;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import io.smallrye.common.annotation.Blocking;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.Response;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import org.jboss.resteasy.reactive.RestPath;

/** The pages that links from staff open: one sets a password, the other enrols. */
@Path("/")
@Blocking
public class LinkPages {
    @CheckedTemplate(basePath = "account")
    static final class Templates {
        static native TemplateInstance welcome(Account holder);

        static native TemplateInstance join(CourseView course, boolean registrationOpen);
    }

    private final PasswordLinks passwordLinks;
    private final JoinLinks joinLinks;
    private final Accounts accounts;
    private final Doorway doorway;

    LinkPages(PasswordLinks passwordLinks, JoinLinks joinLinks, Accounts accounts, Doorway doorway) {
        this.passwordLinks = passwordLinks;
        this.joinLinks = joinLinks;
        this.accounts = accounts;
        this.doorway = doorway;
    }

    @GET
    @Path(PasswordLinks.PAGE + "{secret}")
    public Response welcome(@RestPath String secret, @Context Visit visit) {
        return visit.page(Templates.welcome(passwordLinks.holder(secret)));
    }

    @POST
    @Path(PasswordLinks.PAGE + "{secret}")
    @CarriesCredentials
    public CompletionStage<Response> setPassword(@RestPath String secret, @Context Visit visit) {
        return passwordLinks
                .redeem(secret, visit.form().newPassword())
                .thenCompose(holder -> doorway.enter(visit, holder.username()))
                .thenApply(
                        caller -> visit.goTo("/", "Your password is set. Your username is " + caller.username() + "."));
    }

    @GET
    @Path(JoinLinks.PAGE + "{code}")
    public Response invitation(@RestPath String code, @Context Visit visit) {
        return visit.page(Templates.join(joinLinks.destination(code), accounts.isRegistrationOpen()));
    }

    @POST
    @Path(JoinLinks.PAGE + "{code}")
    @CarriesCredentials
    public CompletionStage<Response> enterAndJoin(@RestPath String code, @Context Visit visit) {
        // A link that is dead makes no account.
        joinLinks.destination(code);
        CompletableFuture<Caller> entry = visit.form().text("account").equals("new")
                ? doorway.register(visit)
                : doorway.enter(visit, visit.form().text("username").strip());
        return entry.thenApply(caller -> join(caller, code, visit));
    }

    @POST
    @Path(JoinLinks.PAGE + "{code}/as-me")
    public Response join(@RestPath String code, @Context Visit visit) {
        return join(visit.caller(), code, visit);
    }

    private Response join(Caller caller, String code, Visit visit) {
        CourseView course = joinLinks.join(caller, code);
        return visit.goTo(
                "/courses/" + course.slug(), "You are in " + course.title() + ", as " + caller.username() + ".");
    }
}
