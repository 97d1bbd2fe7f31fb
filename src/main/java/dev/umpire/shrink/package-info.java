/**
 * Makes inputs smaller, and makes up small ones, in plain Java that runs no program.
 *
 * <p>{@code layout} reads an input into tokens, lists and counts. The layout comes from a description, or {@code infer}
 * finds it in a package's test data. {@code infer} also learns what the values are, such as vertices or sorted numbers.
 * An {@link dev.umpire.shrink.infer.InputModel} holds both. With it, {@code edit} removes things and lowers values, and
 * {@code invent} makes new inputs. {@link dev.umpire.shrink.Shrinker} tries the edits in turn.
 *
 * <p>All of this is guesswork. Nothing here says that an input is valid, so the caller asks the package's validators.
 */
package dev.umpire.shrink;
