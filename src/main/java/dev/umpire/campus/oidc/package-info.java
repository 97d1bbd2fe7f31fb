/**
 * Sign-in by OpenID Connect: the code flow with PKCE.
 *
 * <p>{@code Provider} speaks the protocol, and is first called when somebody signs in, so the server starts without it.
 * {@code CampusClaims} reads who the person is. {@code OidcSignIn} keeps the state between the two requests, and opens
 * the session.
 */
package dev.umpire.campus.oidc;
