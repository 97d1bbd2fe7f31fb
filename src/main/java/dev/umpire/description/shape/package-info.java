/**
 * The shapes that expose mistakes, and how to draw numbers, words and graphs of each shape. Nothing here knows of layouts
 * or rules.
 *
 * <p>A {@link dev.umpire.description.shape.Shape} chooses one size and one shape each of numbers, graphs and words. These
 * are independent, so ten tests are enough for an input to have every important shape of each.
 */
package dev.umpire.description.shape;
