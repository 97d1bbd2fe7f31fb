/**
 * An {@code Execution} polls a run's process tree from outside, where the program cannot touch the figures, and stops
 * it at its limits. A run that saw a full disk is an exception, since its output may be cut short.
 *
 * <p>Standard streams are files, so that no pipe fills up and no output is held in memory. Only an {@code
 * InteractiveRun} of two programs and a game's {@code LineSession} use pipes.
 */
package dev.umpire.run.process;
