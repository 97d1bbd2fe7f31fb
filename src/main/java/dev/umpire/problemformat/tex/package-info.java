/**
 * Turns the TeX of a problem statement into Markdown, without running TeX.
 *
 * <p>{@link dev.umpire.problemformat.tex.TexStatement} is the way in. The {@code Lexer} cuts the source into tokens,
 * the {@code Expander} replaces macros, included files and conditionals, and the {@code TreeBuilder} pairs braces,
 * environments and dollar signs. The {@code Typesetter} walks that tree, helped by {@code Commands} and {@code
 * Environments}, and fills a {@code Flow} with blocks of styled spans. Only {@code BlockMarkdown} and {@code
 * InlineMarkdown} know Markdown's syntax, so all escaping is there. Formulas stay TeX, for KaTeX to draw.
 *
 * <p>No input is an error. The expander has a budget and the tree a greatest depth, which bounds every recursion after
 * it. What an early stage cannot handle travels on as an {@code UNSUPPORTED} token, so that the report is in the order
 * of the text.
 */
package dev.umpire.problemformat.tex;
