/**
 * Signs a terminal in without a password, in the manner of RFC 8628. The terminal gets a secret and a short code, its
 * user approves the code in a browser, and the terminal then trades the secret for a token.
 */
package dev.umpire.account.device;
