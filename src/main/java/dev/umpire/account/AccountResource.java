package dev.umpire.account;

import dev.umpire.platform.Refusal;
import dev.umpire.platform.http.Api;
import dev.umpire.platform.http.ClientAddresses;
import dev.umpire.platform.http.Page;
import dev.umpire.platform.http.Paging;
import io.smallrye.common.annotation.Blocking;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PATCH;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import java.util.concurrent.CompletionStage;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.security.SecurityRequirementsSet;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.ResponseStatus;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** The routes of accounts and tokens. */
@Path(Api.BASE)
@Tag(name = "Accounts")
public class AccountResource {
    public record Credentials(
            @Nullable String username,
            @Nullable String password,
            @Nullable String label) {}

    public record PasswordChange(
            @Nullable String currentPassword, @Nullable String password) {}

    public record NewPassword(@Nullable String password) {}

    private final Accounts accounts;
    private final PasswordProof passwordProof;
    private final ClientAddresses addresses;
    private final Tokens tokens;
    private final PasswordLinks links;
    private final PublicNames names;

    AccountResource(
            Accounts accounts,
            PasswordProof passwordProof,
            ClientAddresses addresses,
            Tokens tokens,
            PasswordLinks links,
            PublicNames names) {
        this.accounts = accounts;
        this.passwordProof = passwordProof;
        this.addresses = addresses;
        this.tokens = tokens;
        this.links = links;
        this.names = names;
    }

    @POST
    @Path("/users")
    @OpenToAll
    @SecurityRequirementsSet
    @ResponseStatus(201)
    @APIResponse(
            responseCode = "201",
            description = "The new account",
            content =
                    @Content(mediaType = MediaType.APPLICATION_JSON, schema = @Schema(implementation = Profile.class)))
    public CompletionStage<Profile> register(Accounts.Registration request, @Context RoutingContext context) {
        String address = addresses.of(context.request());
        return accounts.register(Authentication.callerIfAny(context), address, request);
    }

    @GET
    @Path("/users")
    public Page<Profile> users(@RestQuery @Nullable String search, @BeanParam Paging paging, @Context Caller caller) {
        return accounts.list(caller, search, paging);
    }

    @PATCH
    @Path("/users/{username}")
    public Profile change(@RestPath String username, Accounts.AccountChange change, @Context Caller caller) {
        return accounts.change(caller, username, change);
    }

    @POST
    @Path("/users/{username}/anonymise")
    public Profile anonymise(@RestPath String username, @Context Caller caller) {
        return names.anonymise(caller, username);
    }

    @PUT
    @Path("/password-links/{secret}")
    @OpenToAll(ignoresToken = true)
    @SecurityRequirementsSet
    @Blocking
    public CompletionStage<Profile> redeem(@RestPath String secret, NewPassword request) {
        return links.redeem(secret, request.password());
    }

    @GET
    @Path("/me")
    @OpenInExams
    public Profile me(@Context Caller caller) {
        return caller.profile();
    }

    @PUT
    @Path("/me/password")
    public CompletionStage<Profile> changePassword(PasswordChange change, @Context Caller caller) {
        return passwordProof.changePassword(caller, change.currentPassword(), change.password());
    }

    @POST
    @Path("/tokens")
    @OpenInExams
    @OpenToAll(ignoresToken = true)
    @SecurityRequirementsSet
    @ResponseStatus(201)
    @APIResponse(
            responseCode = "201",
            description = "A token, shown only this once",
            content =
                    @Content(
                            mediaType = MediaType.APPLICATION_JSON,
                            schema = @Schema(implementation = Tokens.IssuedToken.class)))
    public CompletionStage<Tokens.IssuedToken> signIn(Credentials credentials, @Context RoutingContext context) {
        if (credentials.username() == null || credentials.password() == null) {
            throw Refusal.invalid("Send both username and password.");
        }
        return passwordProof.prove(
                credentials.username(),
                credentials.password(),
                new PasswordProof.Origin(addresses.of(context.request()), ""),
                account -> tokens.issue(account, credentials.label(), null));
    }

    @GET
    @Path("/tokens")
    public Page<Tokens.ListedToken> tokens(@BeanParam Paging paging, @Context Caller caller) {
        return tokens.list(caller, paging);
    }

    @DELETE
    @Path("/tokens/{id}")
    public void revoke(@RestPath long id, @Context Caller caller) {
        tokens.revoke(caller, id);
    }

    @DELETE
    @Path("/tokens/current")
    @OpenInExams
    public void signOut(@Context Caller caller) {
        tokens.revoke(caller, caller.tokenId());
    }
}
