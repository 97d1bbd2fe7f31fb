/**
 * What all pages share. The pages themselves are in the packages below; they call the same services as the API, and hold
 * no rules.
 *
 * <p>Before a route runs, {@code Visits} finds the session and, for a POST, reads the form and checks that one of our
 * pages sent it. The route gets all that as a {@link dev.umpire.web.Visit}, and answers through it.
 *
 * <p>In the browser htmx sends every form. A route that refuses just throws: {@code ErrorPages} puts the complaint into
 * the form as it stands, so nothing that was typed or chosen is lost, and no route renders a form twice.
 *
 * <p>A page may stay open for long. {@code Forgery} refuses what it sends once somebody else has signed in, and
 * {@link dev.umpire.web.Edits} refuses a form that would undo a change made meanwhile.
 *
 * <p>Qute escapes every value. The one piece of HTML from users is a statement, which {@code StatementHtml} makes from
 * Markdown with all raw HTML escaped. Every asset is served from this server, and the Content-Security-Policy forbids
 * any other, and all inline scripts and styles.
 */
package dev.umpire.web;
