/**
 * Hands out drills with their answers, and judges outputs for them without storing anything. They are made in {@link
 * dev.umpire.problem.drill.MakeDrillsJob}; here it is decided who gets them.
 */
package dev.umpire.grading.drill;
