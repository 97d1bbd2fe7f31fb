package dev.umpire.campus.oidc;

import static java.util.Objects.requireNonNullElse;

import com.nimbusds.oauth2.sdk.AuthorizationCode;
import com.nimbusds.oauth2.sdk.AuthorizationCodeGrant;
import com.nimbusds.oauth2.sdk.AuthorizationGrant;
import com.nimbusds.oauth2.sdk.ParseException;
import com.nimbusds.oauth2.sdk.ResponseType;
import com.nimbusds.oauth2.sdk.TokenRequest;
import com.nimbusds.oauth2.sdk.auth.ClientAuthenticationMethod;
import com.nimbusds.oauth2.sdk.auth.ClientSecretBasic;
import com.nimbusds.oauth2.sdk.auth.ClientSecretPost;
import com.nimbusds.oauth2.sdk.auth.Secret;
import com.nimbusds.oauth2.sdk.http.HTTPResponse;
import com.nimbusds.oauth2.sdk.id.ClientID;
import com.nimbusds.oauth2.sdk.id.Issuer;
import com.nimbusds.oauth2.sdk.id.State;
import com.nimbusds.oauth2.sdk.pkce.CodeChallengeMethod;
import com.nimbusds.oauth2.sdk.pkce.CodeVerifier;
import com.nimbusds.openid.connect.sdk.AuthenticationRequest;
import com.nimbusds.openid.connect.sdk.Nonce;
import com.nimbusds.openid.connect.sdk.OIDCTokenResponse;
import com.nimbusds.openid.connect.sdk.UserInfoRequest;
import com.nimbusds.openid.connect.sdk.claims.IDTokenClaimsSet;
import com.nimbusds.openid.connect.sdk.claims.UserInfo;
import com.nimbusds.openid.connect.sdk.op.OIDCProviderConfigurationRequest;
import com.nimbusds.openid.connect.sdk.op.OIDCProviderMetadata;
import com.nimbusds.openid.connect.sdk.token.OIDCTokens;
import dev.umpire.account.identity.OidcSettings;
import dev.umpire.account.identity.Vouched;
import dev.umpire.campus.call.Calls;
import dev.umpire.campus.call.IdTokens;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.http.SafeUrls;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The campus's provider, as its discovery document describes it now. */
record Provider(OidcSettings settings, OIDCProviderMetadata metadata) {
    /** Reads the document for every request, so that a provider that is down gives our page and not a browser's error. */
    static Provider discover(OidcSettings settings) {
        try {
            HTTPResponse response = Calls.send(
                    new OIDCProviderConfigurationRequest(new Issuer(settings.issuer())).toHTTPRequest(), Calls.BRIEF);
            if (!response.indicatesSuccess()) {
                throw down("its discovery document gives " + Calls.describe(response));
            }
            OIDCProviderMetadata metadata = OIDCProviderMetadata.parse(requireNonNullElse(response.getBody(), ""));
            if (!metadata.getIssuer().getValue().equals(settings.issuer())) {
                throw down(
                        "it calls itself " + Vouched.line(metadata.getIssuer().getValue())
                                + ", and UMPIRE_OIDC_ISSUER is " + settings.issuer());
            }
            if (Stream.of(
                            metadata.getAuthorizationEndpointURI(),
                            metadata.getTokenEndpointURI(),
                            metadata.getJWKSetURI())
                    .anyMatch(url -> SafeUrls.parse(String.valueOf(url)).isEmpty())) {
                throw down("each of its endpoints " + SafeUrls.RULE);
            }
            return new Provider(settings, metadata);
        } catch (ParseException e) {
            throw down("its discovery document cannot be read");
        } catch (IOException e) {
            throw down(String.valueOf(e.getMessage()));
        }
    }

    private static Refusal down(String cause) {
        return Refusal.unavailable(
                "Campus sign-in is not available just now: " + cause
                        + ". Try again in a few minutes. Whoever is signed in already can go on.",
                Duration.ofSeconds(30));
    }

    URI authorization(URI callback, String state, String nonce, String verifier) {
        return new AuthenticationRequest.Builder(
                        ResponseType.CODE,
                        com.nimbusds.oauth2.sdk.Scope.parse(settings.scopes()),
                        new ClientID(settings.clientId()),
                        callback)
                .endpointURI(metadata.getAuthorizationEndpointURI())
                .state(new State(state))
                .nonce(new Nonce(nonce))
                .codeChallenge(new CodeVerifier(verifier), CodeChallengeMethod.S256)
                .build()
                .toURI();
    }

    OIDCTokens redeem(String code, URI callback, String verifier) {
        AuthorizationGrant grant =
                new AuthorizationCodeGrant(new AuthorizationCode(code), callback, new CodeVerifier(verifier));
        try {
            HTTPResponse response = Calls.send(tokenRequest(grant).build().toHTTPRequest(), Calls.BRIEF);
            if (response.getStatusCode() >= 500) {
                throw down("its token endpoint gives " + Calls.describe(response));
            }
            if (!response.indicatesSuccess()) {
                throw IdTokens.refusal("The provider did not take its own code, with " + Calls.describe(response));
            }
            OIDCTokens tokens = OIDCTokenResponse.parse(response).getOIDCTokens();
            if (tokens.getIDTokenString() == null) {
                throw IdTokens.refusal("The provider sent no ID token");
            }
            return tokens;
        } catch (ParseException e) {
            throw IdTokens.refusal("The provider's answer cannot be read");
        } catch (IOException e) {
            throw down(String.valueOf(e.getMessage()));
        }
    }

    private TokenRequest.Builder tokenRequest(AuthorizationGrant grant) {
        URI endpoint = metadata.getTokenEndpointURI();
        ClientID client = new ClientID(settings.clientId());
        String secret = settings.clientSecret();
        if (secret == null) {
            return new TokenRequest.Builder(endpoint, client, grant);
        }
        List<ClientAuthenticationMethod> methods = metadata.getTokenEndpointAuthMethods();
        boolean basic = methods == null || methods.contains(ClientAuthenticationMethod.CLIENT_SECRET_BASIC);
        return new TokenRequest.Builder(
                endpoint,
                basic
                        ? new ClientSecretBasic(client, new Secret(secret))
                        : new ClientSecretPost(client, new Secret(secret)),
                grant);
    }

    /** Reads the claims that Shibboleth and Okta leave out of the ID token. Empty if the provider has no such endpoint. */
    Optional<UserInfo> userInfo(OIDCTokens tokens, IDTokenClaimsSet of) throws IOException {
        URI endpoint = metadata.getUserInfoEndpointURI();
        if (endpoint == null) {
            return Optional.empty();
        }
        HTTPResponse response =
                Calls.send(new UserInfoRequest(endpoint, tokens.getAccessToken()).toHTTPRequest(), Calls.BRIEF);
        if (!response.indicatesSuccess()) {
            throw new IOException("its userinfo endpoint gives " + Calls.describe(response));
        }
        try {
            UserInfo info = UserInfo.parse(requireNonNullElse(response.getBody(), ""));
            if (!info.getSubject().equals(of.getSubject())) {
                throw new IOException("its userinfo endpoint describes somebody else");
            }
            return Optional.of(info);
        } catch (ParseException e) {
            throw new IOException("the answer of its userinfo endpoint is no plain JSON", e);
        }
    }

    /** Reads who has signed in. Without userinfo that works only if the ID token itself says so. */
    CampusClaims claims(OIDCTokens tokens, IDTokenClaimsSet checked) {
        CampusClaims own = new CampusClaims(settings, List.of(CampusClaims.tree(checked.toJSONString())), true);
        try {
            return own.isComplete()
                    ? own
                    : userInfo(tokens, checked)
                            .map(info -> own.with(info.toJSONString()))
                            .orElse(own);
        } catch (IOException e) {
            if (own.keys().isEmpty()) {
                throw down(String.valueOf(e.getMessage()));
            }
            return new CampusClaims(settings, own.sources(), false);
        }
    }
}
