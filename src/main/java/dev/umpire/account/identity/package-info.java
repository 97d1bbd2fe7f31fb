/**
 * Identities: an issuer and a subject, each of which proves one account.
 *
 * <p>An issuer is the campus's OpenID provider, or a registered LMS. {@code campus} speaks the protocols, and hands over a
 * {@link dev.umpire.account.identity.Vouched} person. {@code course.claim} decides which account a new identity gets.
 */
package dev.umpire.account.identity;
