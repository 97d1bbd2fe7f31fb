/**
 * Recognises mistakes in a wrong output, in plain Java.
 *
 * <p>{@link dev.umpire.judge.mistake.WrongSolution} gives what one of a package's wrong solutions prints, and a {@link
 * dev.umpire.judge.mistake.WrongOutput} says whether it is that, or one of the {@link dev.umpire.judge.mistake.Slip}s
 * that need no help from a package. A hint that misleads is worse than none, so each rule asks for a match of the whole
 * output, and a match that chance would explain does not count.
 */
package dev.umpire.judge.mistake;
