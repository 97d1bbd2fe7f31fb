/** Stores and reads submissions of every kind, and their judgements. */
package dev.umpire.grading.submission;
