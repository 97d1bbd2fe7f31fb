/**
 * Learns from a package's inputs. {@code LayoutSearch} finds the simplest layout that reads them all, and {@code
 * Learning} notes what holds for each field in all of them.
 *
 * <p>Those inputs are mostly secret, and invented inputs are shown to students. So nothing that is learned is a value of
 * one input: bounds are rounded, and a word is kept only if it is public or recurs in several inputs.
 */
package dev.umpire.shrink.infer;
