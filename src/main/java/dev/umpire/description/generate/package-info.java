/**
 * Makes whole inputs, each for a purpose: to be graded, to be a drill or a sample, or to judge programs.
 *
 * <p>{@code Recipes} chooses the shapes of an input's tests, and {@code InputMaker} has each one drawn, sharing out any sum
 * over the tests. An {@link dev.umpire.description.generate.Input} keeps its tests apart, so that a caller who has run the
 * reference can swap some for tests with rarer answers.
 *
 * <p>The same description, purpose and seed always give the same bytes. Nothing may depend on the clock or on the order of
 * a hash table.
 */
package dev.umpire.description.generate;
