/**
 * What all pages share. The pages are in the packages below. They call the same services as the API, and hold no rules.
 *
 * <p>A class of pages has no state of its own, so it is a record of the services that Quarkus injects.
 *
 * <p>Before a route runs, {@code VisitFilter} finds the session and, for a POST, reads the form and checks its CSRF
 * token. The route gets all that as a {@link dev.umpire.web.Visit}, and answers through it.
 *
 * <p>In the browser, htmx sends every form. A route that refuses just throws. {@code ErrorPages} puts the error into
 * the form as it stands, so nothing that was typed is lost and no route renders a form twice.
 *
 * <p>A page may stay open for a long time. {@code CsrfGuard} refuses what it sends once somebody else has signed in,
 * and {@link dev.umpire.web.EditGuard} refuses a form that would undo a change made meanwhile.
 *
 * <p>Qute escapes every value. The only HTML from users is a statement, which {@code StatementHtml} makes from Markdown
 * with all raw HTML escaped. Every asset comes from this server. The Content-Security-Policy forbids any other, and all
 * inline scripts and styles.
 */
package dev.umpire.web;
