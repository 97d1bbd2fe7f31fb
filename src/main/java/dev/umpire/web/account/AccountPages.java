package dev.umpire.web.account;

import dev.umpire.account.Accounts;
import dev.umpire.account.Caller;
import dev.umpire.account.PasswordProof;
import dev.umpire.account.Tokens;
import dev.umpire.course.alias.Aliases;
import dev.umpire.platform.http.Page;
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
import org.jboss.resteasy.reactive.RestPath;
import org.jspecify.annotations.Nullable;

/** One's own account: its password, alias and tokens. */
@Path("/")
@Blocking
public class AccountPages {
    @CheckedTemplate(basePath = "account")
    static final class Templates {
        static native TemplateInstance account(
                Caller me, boolean hasPassword, Aliases.Alias names, List<Tokens.ListedToken> tokens);

        static native TemplateInstance tokens(List<Tokens.ListedToken> tokens, @Nullable String fresh);
    }

    private static final String PAGE = "/account";

    private final PasswordProof passwordProof;
    private final Accounts accounts;
    private final Tokens tokens;
    private final Aliases names;

    AccountPages(PasswordProof passwordProof, Accounts accounts, Tokens tokens, Aliases names) {
        this.accounts = accounts;
        this.passwordProof = passwordProof;
        this.tokens = tokens;
        this.names = names;
    }

    @GET
    @Path(PAGE)
    public Response account(@Context Visit visit) {
        Caller me = visit.caller();
        return visit.page(Templates.account(me, accounts.hasPassword(me), names.get(me), tokensOf(me)));
    }

    private List<Tokens.ListedToken> tokensOf(Caller caller) {
        return Page.all(paging -> tokens.list(caller, paging));
    }

    @POST
    @Path(PAGE + "/password")
    public CompletionStage<Response> changePassword(@Context Visit visit) {
        return passwordProof
                .changePassword(
                        visit.caller(),
                        visit.form().text("current_password"),
                        visit.form().newPassword())
                .thenApply(me -> visit.goTo(
                        PAGE, "Your password is changed. Your tokens are revoked, and other browsers are signed out."));
    }

    @POST
    @Path(PAGE + "/alias")
    public Response setAlias(@Context Visit visit) {
        Aliases.Alias saved = names.set(
                visit.caller(), visit.form().text("alias"), visit.form().all("courses"));
        return visit.goTo(PAGE, "The practice leaderboard shows you to others as " + saved.practiceName() + ".");
    }

    @POST
    @Path(PAGE + "/tokens")
    public Response addToken(@Context Visit visit) {
        String token =
                tokens.add(visit.caller(), visit.form().optional("label")).token();
        return visit.fragment(Templates.tokens(tokensOf(visit.caller()), token));
    }

    @POST
    @Path(PAGE + "/tokens/{id}/revoke")
    public Response revoke(@RestPath long id, @Context Visit visit) {
        tokens.revoke(visit.caller(), id);
        return visit.goTo(PAGE, "The token is revoked.");
    }
}
