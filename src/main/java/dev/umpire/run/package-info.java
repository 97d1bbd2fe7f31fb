/**
 * Building and running programs, in plain Java.
 *
 * <p>A {@link dev.umpire.run.build.Builder} turns a {@link dev.umpire.run.build.Source} into a {@link dev.umpire.run.Program},
 * once, in a cache folder. Each {@link dev.umpire.run.language.Language} says how, and a {@link dev.umpire.run.build.Toolchain} offers
 * it only after its own small program has run. Compilers go through the runner like any other program.
 *
 * <p>A {@link dev.umpire.run.sandbox.Runner} decides what a {@link dev.umpire.run.Run} can reach: the {@link
 * dev.umpire.run.sandbox.Sandbox}, or where that is missing the {@link dev.umpire.run.sandbox.TrustedRunner} for the installation's own
 * packages. Either way an {@code Execution} watches the whole process tree from outside, where the program cannot
 * touch the figures, and stops it at its {@link dev.umpire.run.Limits}. Standard streams are files, so that no pipe can
 * fill up and no output is held in memory; only a {@link dev.umpire.run.process.Dialogue} uses pipes. A run that ends on a
 * full disk is an exception, since its output may be cut short.
 *
 * <p>Two runners wrap those, to spare short runs the cost of a start. A {@link dev.umpire.run.sandbox.Series} keeps one sandbox
 * for all the cases of a student's program, each a process under a {@code Supervisor}. A {@link
 * dev.umpire.run.sandbox.ResidentRunner} keeps a JVM for a revision's own Java programs, if {@code PureClasses} finds that they
 * only compute. Both hand whatever they cannot do faithfully to the runner that they wrap.
 */
package dev.umpire.run;
