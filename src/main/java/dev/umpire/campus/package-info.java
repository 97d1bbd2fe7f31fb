/**
 * Campus systems: sign-in by OpenID Connect, and an LMS by LTI 1.3 Advantage. Nimbus makes and checks every token.
 *
 * <p>{@code oidc} signs people in. {@code platform} keeps the registered LMSs and our keys, and calls their services.
 * {@code link} ties a course to one of theirs. {@code launch} takes people in from there, {@code roster} enrols them, and
 * {@code grade} sends their grades back. {@code call} holds what the two protocols share.
 *
 * <p>Tokens that other servers read or write go by the system's clock. Everything that Umpire stores goes by the injected one.
 */
package dev.umpire.campus;
