/**
 * Makes the small mistakes that students make, in a copy of the reference, to find out whether the inputs catch them.
 *
 * <p>{@link dev.umpire.verify.mutation.Mutations} changes one token or a few, with no parser, so some mutants do not
 * compile and some mean the same as the reference. {@link dev.umpire.verify.mutation.Mutants} builds them, all at once where
 * the language allows. The check then reports only a mutant for which it has an input that shows the difference.
 */
package dev.umpire.verify.mutation;
