/**
 * Reads a description.
 *
 * <p>Each rule is first parsed by itself into a {@link dev.umpire.description.syntax.Clause}, because the rules say which
 * names are words. The layout is parsed next, and then the clauses are bound to its variables. Every step goes on to the
 * next line after a mistake, where it can, so that an author sees several at once.
 */
package dev.umpire.description.syntax;
