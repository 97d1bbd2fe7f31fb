/**
 * Makes drills, which are tiny cases that are handed out with their answers. {@code MakeDrillsJob} makes them only on
 * request, and never keeps one that equals a graded case. Seeds that gave nothing are stored too, so that {@code
 * DrillStock} can tell when a generator is exhausted.
 */
package dev.umpire.problem.drill;
