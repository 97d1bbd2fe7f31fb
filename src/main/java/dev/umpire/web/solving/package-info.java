/**
 * A student's way: what is due, a problem, its drills, an attempt or a game, and the submissions that come of it. For staff, a submission's
 * page is also that of its appeal.
 *
 * <p>Beside the statement stands the {@code Panel}. Every step answers with the whole panel, made anew from what is
 * stored, so it is right also after a reload, in a second tab, or after an output sent with curl.
 */
package dev.umpire.web.solving;
