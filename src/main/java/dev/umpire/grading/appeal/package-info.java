/**
 * The evidence for an appeal: what a student was given, what they sent, and what was expected.
 *
 * <p>The expected output is that of the revision which gave the current judgement. Where that is not the one that made
 * the case, the stored answer may be the very fault that was mended, so a job computes the answer again and keeps it.
 */
package dev.umpire.grading.appeal;
