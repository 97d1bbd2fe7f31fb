/**
 * The pages for solving: what is due, a problem, its drills, an attempt or a game, and submissions. For staff, a
 * submission's page is also where appeals are looked into.
 *
 * <p>The {@code Panel} stands beside the statement. Every step answers with the whole panel, rebuilt from what is
 * stored, so it is also right after a reload, in a second tab, or after an output was sent with curl.
 */
package dev.umpire.web.solving;
