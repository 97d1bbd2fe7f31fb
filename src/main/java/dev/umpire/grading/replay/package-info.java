/**
 * What staff do with the programs that came with outputs: replaying them on their students' inputs, and downloading a
 * contest's sources for a similarity check. Neither changes a judgement.
 */
package dev.umpire.grading.replay;
