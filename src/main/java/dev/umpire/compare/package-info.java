/**
 * The ICPC default output validator, in plain Java and constant memory.
 *
 * <p>{@link dev.umpire.compare.DefaultValidator} walks an answer and an output token by token under the
 * {@link dev.umpire.compare.ComparisonRules} of a package, and stops at the first {@link
 * dev.umpire.compare.Difference}. It is byte-exact. Turning what people's tools save into plain bytes is a separate,
 * earlier step, {@link dev.umpire.compare.TextDecoding}, so that custom validators get the same favour.
 *
 * <p>No token is ever held whole: a long one arrives in pieces, and a number is reduced as its bytes go by.
 */
package dev.umpire.compare;
