/**
 * The pages, rendered on the server by Qute, which escapes every value. They call the same services as the API and hold
 * no rules.
 *
 * <p>The one piece of HTML that is not escaped is a statement, which {@code StatementHtml} makes from Markdown with all
 * raw HTML escaped. Formulas reach the browser as text, and KaTeX draws them there. Every asset is served from this
 * server, and the Content-Security-Policy forbids any other.
 */
package dev.umpire.web;
