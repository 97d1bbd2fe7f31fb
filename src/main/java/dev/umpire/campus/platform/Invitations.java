package dev.umpire.campus.platform;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.nimbusds.oauth2.sdk.http.HTTPRequest;
import com.nimbusds.oauth2.sdk.http.HTTPResponse;
import dev.umpire.account.Caller;
import dev.umpire.account.identity.Vouched;
import dev.umpire.campus.call.Calls;
import dev.umpire.platform.Fields;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.Secrets;
import dev.umpire.platform.Sql;
import dev.umpire.platform.Transactions;
import dev.umpire.platform.http.SafeUrls;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * Dynamic registration. Anybody can open its route, so an admin first makes an invitation that names the LMS's address,
 * and nothing else is called.
 */
@Singleton
public record Invitations(InstantSource clock) {
    /** The name that the LMS will have here, and its addresses. */
    public record InvitationRequest(
            @Nullable String name, @Nullable List<String> origins) {}

    /** The address to paste into the LMS. It is shown only this once, and registers one LMS. */
    public record InvitationView(String url, Instant expiresAt) {}

    /** An invitation that is still open. */
    public record Invitation(String digest, String name, List<String> origins) {}

    private record Configuration(
            @Nullable String issuer,

            @JsonProperty("authorization_endpoint") @Nullable
            String authorizationUrl,

            @JsonProperty("token_endpoint") @Nullable String tokenUrl,
            @JsonProperty("jwks_uri") @Nullable String keysUrl,
            @JsonProperty("registration_endpoint") @Nullable String registrationUrl,

            @JsonProperty(Lti.SPEC + "lti-platform-configuration") @Nullable
            Product product) {}

    private record Product(
            @JsonProperty("product_family_code") @Nullable String family) {}

    private record Registered(
            @JsonProperty("client_id") @Nullable String clientId,
            @JsonProperty("deployment_id") @Nullable String deploymentId,
            @JsonProperty(TOOL_CONFIGURATION) @Nullable Deployed tool) {}

    private record Deployed(
            @JsonProperty("deployment_id") @Nullable String deploymentId) {}

    public static final String PARAMETER = "invitation";

    static final String TOOL_CONFIGURATION = Lti.SPEC + "lti-tool-configuration";

    private static final Duration LIFETIME = Duration.ofDays(7);

    public InvitationView invite(Caller caller, InvitationRequest request, String origin) {
        caller.requireAdmin(Platforms.ACTION);
        String name = Fields.required("name", request.name());
        String[] origins = Platforms.origins(requireNonNullElse(request.origins(), List.of()));
        if (origins.length == 0) {
            throw Refusal.invalidField("origins", "must have the LMS's address, such as https://lms.example.edu.");
        }
        String secret = Secrets.of(24);
        Instant expiresAt = clock.instant().plus(LIFETIME);
        Transactions.run(() -> {
            Platforms.requireFree(name);
            Sql.execute(
                    Sql.afterPurging("lti_invitations") + "insert into lti_invitations values (?, ?, ?, ?)",
                    clock.instant(),
                    DigestUtils.sha256Hex(secret),
                    name,
                    origins,
                    expiresAt);
        });
        return new InvitationView(origin + Lti.REGISTER + "?" + PARAMETER + "=" + secret, expiresAt);
    }

    public Invitation open(String secret) {
        return Sql.read(
                        "select digest, name, origins from lti_invitations where digest = ? and expires_at >= ?",
                        row -> new Invitation(row.getString(1), row.getString(2), Sql.texts(row, "origins")),
                        DigestUtils.sha256Hex(secret),
                        clock.instant())
                .stream()
                .findFirst()
                .orElseThrow(
                        () -> Refusal.forbidden("This address has no invitation, or that has been used or has expired."
                                + " An admin of Umpire gets the address to paste under Admin, LMS."));
    }

    /** Registers with the LMS whose configuration is at this address, and uses the invitation up. */
    public Platforms.PlatformView accept(Invitation invitation, String configurationUrl, String token, String origin) {
        if (configurationUrl.isEmpty()) {
            throw Refusal.invalid("Paste this address into your LMS, where it asks for a tool's registration URL.");
        }
        URI url = SafeUrls.parse(configurationUrl)
                .filter(given -> invitation.origins().contains(SafeUrls.originOf(given)))
                .orElseThrow(
                        () -> Refusal.forbidden("The invitation is for " + String.join(" and ", invitation.origins())
                                + ", and this LMS's configuration is at " + Vouched.line(configurationUrl)
                                + ". If that is yours, make an invitation with that address too."));
        Transactions.run(() -> Platforms.requireFree(invitation.name()));
        Configuration lms = ask(new HTTPRequest(HTTPRequest.Method.GET, url), token, Configuration.class);
        boolean canvas = lms.product() != null
                && StringUtils.defaultString(lms.product().family()).startsWith("canvas");
        HTTPRequest registration = new HTTPRequest(
                HTTPRequest.Method.POST,
                SafeUrls.parse(String.valueOf(lms.registrationUrl()))
                        .orElseThrow(() -> Refusal.invalid("The LMS's registration endpoint " + SafeUrls.RULE + ".")));
        registration.setHeader("Content-Type", "application/json");
        registration.setBody(
                new ToolConfiguration(origin).forRegistration(canvas).toString());
        Registered answer = ask(registration, token, Registered.class);
        Platforms.PlatformRequest request = new Platforms.PlatformRequest(
                lms.issuer(),
                answer.clientId(),
                Stream.concat(
                                Stream.ofNullable(answer.deploymentId()),
                                Stream.ofNullable(answer.tool())
                                        .flatMap(tool -> Stream.ofNullable(tool.deploymentId())))
                        .toList(),
                lms.authorizationUrl(),
                lms.tokenUrl(),
                lms.keysUrl(),
                invitation.origins());
        return Transactions.call(() -> {
            Sql.execute("delete from lti_invitations where digest = ?", invitation.digest());
            return Platforms.store(invitation.name(), request, false).value();
        });
    }

    private static <T> T ask(HTTPRequest request, String token, Class<T> type) {
        request.setAccept("application/json");
        if (!token.isEmpty()) {
            request.setAuthorization("Bearer " + token);
        }
        try {
            HTTPResponse response = Calls.send(request, Calls.BRIEF);
            return Lti.read(response.getBody(), type)
                    .filter(read -> response.indicatesSuccess())
                    .orElseThrow(
                            () -> new IOException(request.getURI().getPath() + " gives " + Calls.describe(response)));
        } catch (IOException e) {
            throw Refusal.unavailable(
                    "The registration failed: " + e.getMessage()
                            + ". The invitation still works, so begin again in the LMS.",
                    Duration.ofSeconds(5));
        }
    }
}
