/**
 * Recognises mistakes in a wrong output or program, in plain Java.
 *
 * <p>{@link dev.umpire.judge.mistake.WrongSolution} gives what one of a package's wrong solutions prints, and a {@link
 * dev.umpire.judge.mistake.WrongOutput} says whether it is that, or one of the {@link dev.umpire.judge.mistake.Slip}s
 * that need no help from a package. A hint that misleads is worse than none, so each rule asks for a match of the whole
 * output, and a match that chance would explain does not count. A {@link dev.umpire.judge.mistake.NumberSlip} is weighed
 * number by number, in bits.
 *
 * <p>{@link dev.umpire.judge.mistake.ProgramMistakes} does the same for a program, over several {@link
 * dev.umpire.judge.mistake.Trial}s. It also names a {@link dev.umpire.judge.mistake.Crash}, and repeats trials in a
 * checked build to find a fault that the output does not show. An input may be secret and a program can forge its
 * messages, so a hint is a fixed sentence with at most the number of a line.
 */
package dev.umpire.judge.mistake;
