package dev.umpire.web.account;

import dev.umpire.account.Account;
import dev.umpire.account.Accounts;
import dev.umpire.account.Caller;
import dev.umpire.account.PasswordLinks;
import dev.umpire.course.CourseView;
import dev.umpire.course.link.JoinLinks;
import dev.umpire.course.roster.Seats;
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
    private final Seats seats;
    private final Accounts accounts;
    private final BrowserSignIn browserSignIn;

    LinkPages(
            PasswordLinks passwordLinks,
            JoinLinks joinLinks,
            Seats seats,
            Accounts accounts,
            BrowserSignIn browserSignIn) {
        this.passwordLinks = passwordLinks;
        this.joinLinks = joinLinks;
        this.seats = seats;
        this.accounts = accounts;
        this.browserSignIn = browserSignIn;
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
                .thenCompose(holder -> browserSignIn.withPassword(visit, holder.username()))
                .thenApply(
                        caller -> visit.goTo("/", "Your password is set. Your username is " + caller.username() + "."));
    }

    @POST
    @Path(PasswordLinks.PAGE + "{secret}/claim")
    @CarriesCredentials
    public CompletionStage<Response> enterAndClaim(@RestPath String secret, @Context Visit visit) {
        // Check the link first, so that a dead one signs nobody in.
        passwordLinks.holder(secret);
        return browserSignIn
                .withPassword(visit, visit.form().text("username").strip())
                .thenApply(caller -> arrive(seats.claim(caller, secret).get(0), caller, visit));
    }

    @POST
    @Path(PasswordLinks.PAGE + "{secret}/claim-as-me")
    public Response claim(@RestPath String secret, @Context Visit visit) {
        return arrive(seats.claim(visit.caller(), secret).get(0), visit.caller(), visit);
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
        // Check the link first, so that a dead one makes no account.
        joinLinks.destination(code);
        String username = visit.form().text("username").strip();
        boolean registers = visit.form().text("account").equals("new");
        if (registers) {
            joinLinks.requireNotRostered(code, username, visit.form().text("name"));
        }
        CompletableFuture<Caller> entry =
                registers ? browserSignIn.register(visit) : browserSignIn.withPassword(visit, username);
        return entry.thenApply(caller -> join(caller, code, visit));
    }

    @POST
    @Path(JoinLinks.PAGE + "{code}/as-me")
    public Response join(@RestPath String code, @Context Visit visit) {
        return join(visit.caller(), code, visit);
    }

    private Response join(Caller caller, String code, Visit visit) {
        return arrive(joinLinks.join(caller, code), caller, visit);
    }

    private static Response arrive(CourseView course, Caller caller, Visit visit) {
        return visit.goTo(
                "/courses/" + course.slug(), "You are in " + course.title() + ", as " + caller.username() + ".");
    }
}
