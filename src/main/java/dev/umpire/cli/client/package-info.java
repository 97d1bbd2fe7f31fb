/**
 * Calls the public API through a {@code Remote}, which finds the server and the token in the settings or the {@code
 * SavedLogin}. Only idempotent requests are retried.
 */
package dev.umpire.cli.client;
