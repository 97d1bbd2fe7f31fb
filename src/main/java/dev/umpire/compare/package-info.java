/**
 * The ICPC default output validator, in plain Java and bounded memory.
 *
 * <p>{@link dev.umpire.compare.DefaultValidator} walks an answer and an output token by token under the
 * {@link dev.umpire.compare.ComparisonRules} of a package, and stops at the first {@link
 * dev.umpire.compare.Difference}. It is byte-exact. Turning what people's tools save into plain bytes is a separate,
 * earlier step, {@link dev.umpire.text.TextDecoding}, so that custom validators get the same favour.
 *
 * <p>Most pairs of tokens have the same bytes, or are numbers within the tolerance, and are passed where they lie in the
 * buffers. That short cut only ever accepts. Every other pair is compared in pieces, which alone finds a difference. So
 * no token need be held whole, and a number is reduced as its bytes go by.
 *
 * <p>Three flags of Umpire's own free the {@link dev.umpire.compare.Order} of lines or tokens. {@code AnyOrder} then
 * compares multisets by their hashes, so it neither sorts nor holds a text.
 */
package dev.umpire.compare;
