/** Receives outputs and judges them. */
package dev.umpire.grading.output;
