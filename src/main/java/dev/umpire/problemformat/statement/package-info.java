/**
 * Reads a statement's Markdown: CommonMark with tables, footnotes, formulas and the places of samples.
 *
 * <p>TeX is full of what Markdown takes for a bullet, a heading or the edge of a cell. So {@link
 * dev.umpire.problemformat.statement.StatementMarkdown} takes the formulas out before it parses, and puts them into the
 * tree afterwards. {@link dev.umpire.problemformat.statement.Katex} says which of them a browser could not show.
 */
package dev.umpire.problemformat.statement;
