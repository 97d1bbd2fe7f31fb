/**
 * Building and running programs, in plain Java.
 *
 * <p>A {@link dev.umpire.run.Builder} turns a source file or folder into a {@link dev.umpire.run.Program}, once, in a
 * cache folder. A {@link dev.umpire.run.Runner} runs one {@link dev.umpire.run.Run} with files for its standard
 * streams, so that no pipe can fill up and no output is held in memory. Compilers go through the runner like any other
 * program.
 *
 * <p>{@link dev.umpire.run.TrustedRunner} has no sandbox. It is for the installation's own packages only.
 */
package dev.umpire.run;
