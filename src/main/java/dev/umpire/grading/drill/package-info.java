/**
 * Hands out drills with their answers, and judges outputs for them without storing anything.
 * {@link dev.umpire.problem.drill.MakeDrillsJob} generates the drills, and this package checks who may have them.
 */
package dev.umpire.grading.drill;
