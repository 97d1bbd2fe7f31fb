/**
 * Turns the form for a simple problem into an ordinary package, which is then uploaded and checked like any other. The
 * {@code SimpleProblem} is stored with the revision, so that the form can be edited again.
 *
 * <p>{@code FormDescription} reads the description from the form's fields, both for {@code FormExamples} while the author
 * types and before {@code SimplePackage} writes anything. {@code FormReport} turns the package's paths back into fields.
 */
package dev.umpire.problem.form;
