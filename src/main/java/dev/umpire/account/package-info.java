/**
 * Who is calling: accounts, roles, passwords and tokens.
 *
 * <p>Signing in has two steps. {@link dev.umpire.account.PasswordProof} proves an account. Then, in the same transaction,
 * {@code Sessions} opens a session or {@code Tokens} issues a token. Neither knows how the account was proved.
 *
 * <p>A password is hashed with bcrypt, and only at sign-in, on a few threads of its own, so that a crowd signing in
 * cannot starve the judging. A token is 256 random bits, so a plain SHA-256 of it is safe to store and cheap to check.
 * A browser's session is a token that expires. Only pages take it, and only the API takes a bearer token.
 *
 * <p>{@link dev.umpire.account.Authentication} runs before any body is read. Every API route needs a token unless it is
 * marked {@link dev.umpire.account.OpenToAll}. Services take a {@link dev.umpire.account.Caller} and decide for
 * themselves what it may do.
 */
package dev.umpire.account;
