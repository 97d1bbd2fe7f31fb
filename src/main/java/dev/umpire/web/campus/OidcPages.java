package dev.umpire.web.campus;

import dev.umpire.account.Accounts;
import dev.umpire.account.Caller;
import dev.umpire.account.OpenInExams;
import dev.umpire.account.PasswordProof;
import dev.umpire.account.identity.Identities;
import dev.umpire.campus.Linking;
import dev.umpire.campus.oidc.OidcSignIn;
import dev.umpire.platform.http.ClientAddresses;
import dev.umpire.web.Href;
import dev.umpire.web.Visit;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import io.smallrye.common.annotation.Blocking;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.concurrent.CompletionStage;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Campus sign-in, and linking it to another account of the same person. */
@Path("/")
@Blocking
public class OidcPages {
    @CheckedTemplate(basePath = "campus")
    static final class Templates {
        static native TemplateInstance signIns(
                Caller me,
                List<Identities.Identity> identities,
                boolean takesPassword,
                boolean takesCampus,
                String username,
                String next);
    }

    static final String SIGN_INS = "/account/sign-ins";

    private final OidcSignIn oidc;
    private final Linking linking;
    private final PasswordProof passwordProof;
    private final Accounts accounts;
    private final ClientAddresses addresses;

    OidcPages(
            OidcSignIn oidc,
            Linking linking,
            PasswordProof passwordProof,
            Accounts accounts,
            ClientAddresses addresses) {
        this.oidc = oidc;
        this.linking = linking;
        this.passwordProof = passwordProof;
        this.accounts = accounts;
        this.addresses = addresses;
    }

    @GET
    @Path(OidcSignIn.START)
    @OpenInExams
    public CompletionStage<Response> begin(@Context Visit visit) {
        return begin(visit, null);
    }

    @POST
    @Path(SIGN_INS + "/campus")
    public CompletionStage<Response> beginLinking(@Context Visit visit) {
        return begin(visit, visit.caller());
    }

    private CompletionStage<Response> begin(Visit visit, @Nullable Caller linker) {
        return oidc.begin(browserOf(visit), addresses.of(visit.context().request()), visit.next(), linker)
                .thenApply(visit::leaveFor);
    }

    private static OidcSignIn.Browser browserOf(Visit visit) {
        return new OidcSignIn.Browser(visit.origin(), visit.proof(), visit.browser());
    }

    @GET
    @Path(OidcSignIn.CALLBACK)
    @OpenInExams
    public CompletionStage<Response> finish(@Context Visit visit) {
        String error = StringUtils.firstNonEmpty(visit.parameter("error_description"), visit.parameter("error"));
        return oidc.finish(
                        browserOf(visit),
                        visit.parameter("state"),
                        visit.parameter("code"),
                        StringUtils.defaultString(error))
                .thenApply(signedIn -> arrive(visit, signedIn));
    }

    private Response arrive(Visit visit, OidcSignIn.SignedIn signedIn) {
        Caller me = visit.startSession(signedIn.session(), false);
        return switch (signedIn.outcome()) {
            case KNOWN -> visit.goTo(signedIn.next());
            case LINKED -> linked(visit, me, signedIn.next());
            case CLAIMED ->
                visit.goTo(
                        signedIn.next(),
                        "Welcome. You are " + me.username()
                                + ", and sign in through the campus from now on. Any earlier password or token has ended.");
            case MADE ->
                linking.lookalikeOf(me)
                        .map(other -> visit.goTo(
                                new Href(SIGN_INS).with("next", signedIn.next()).text(),
                                "You have a new account, " + me.username() + ". If you registered " + other
                                        + " here earlier, give its password below to go on with that one."))
                        .orElseGet(() ->
                                visit.goTo(signedIn.next(), "Welcome. You are signed in as " + me.username() + "."));
        };
    }

    private static Response linked(Visit visit, Caller me, String next) {
        return visit.goTo(next, "You are signed in as " + me.username() + ". Both ways in lead to this account.");
    }

    @GET
    @Path(SIGN_INS)
    public Response signIns(@Context Visit visit) {
        Caller me = visit.caller();
        List<Identities.Identity> identities = linking.identitiesOf(me);
        return visit.page(Templates.signIns(
                me,
                identities,
                me.isLaunched() || !accounts.hasPassword(me),
                me.isLaunched() || identities.stream().allMatch(Identities.Identity::lms),
                linking.lookalikeOf(me).orElse(""),
                visit.next()));
    }

    @POST
    @Path(SIGN_INS + "/password")
    public CompletionStage<Response> linkByPassword(@Context Visit visit) {
        Caller me = visit.caller();
        PasswordProof.Origin origin =
                new PasswordProof.Origin(addresses.of(visit.context().request()), visit.browser());
        return passwordProof
                .proveToLink(
                        visit.form().text("username").strip(),
                        visit.form().text("password"),
                        origin,
                        account -> linking.intoProved(me, account, origin.browser()))
                .thenApply(session -> {
                    linking.announce(session.caller());
                    return linked(visit, visit.startSession(session, false), visit.next());
                });
    }
}
