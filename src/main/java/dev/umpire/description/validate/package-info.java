/**
 * Validates an input against a description, in one pass.
 *
 * <p>{@link dev.umpire.description.validate.InputValidator} walks the layout, and reads each value through a {@code
 * Scanner}, which allows one spelling of everything. Each rule is a {@code Check} that is told of its values as they come.
 * Nothing is kept but what a rule needs: the values that must be distinct, a graph's edges, and an array that another is
 * compared with.
 */
package dev.umpire.description.validate;
