/**
 * Lets staff check the programs that came with outputs. {@code Replays} queues them, and {@code ReplayJob} runs each on
 * its student's input to see whether it prints that output. {@code SourceArchives} zips a contest's sources for a
 * similarity check. Neither changes a judgement.
 */
package dev.umpire.grading.replay;
