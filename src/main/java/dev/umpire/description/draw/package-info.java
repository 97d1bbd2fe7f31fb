/**
 * Draws one test of a given shape.
 *
 * <p>{@link dev.umpire.description.draw.TestWriter} walks the layout. In each block it first draws the single values, with
 * the counts before the rest, and then writes the lines. A {@code Column} proposes each value in the test's shape, and the
 * solver says whether the rules allow it. If they do not, the nearest value that they allow is taken. If there is none,
 * the test is at a {@link dev.umpire.description.draw.DeadEnd}, and the caller tries another shape.
 */
package dev.umpire.description.draw;
