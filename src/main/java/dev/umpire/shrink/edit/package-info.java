/**
 * Changes to one input. An {@code Axis} is something with a length: a count with all that it counts, an uncounted list, or
 * a word. A {@code Removal} takes places out of an axis and mends the rest. {@code Lowering} makes values simpler, and
 * {@code Scaling} makes the same input at another size.
 *
 * <p>A single value is only ever moved to a rung of the {@code Ladder}. A search between two values would let a program,
 * by passing and failing, lead it to any number that its author wants the answer for.
 */
package dev.umpire.shrink.edit;
