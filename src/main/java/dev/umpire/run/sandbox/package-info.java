/**
 * A {@code Runner} decides what a run can reach. The {@code Sandbox} uses bubblewrap. Where that is missing, the {@code
 * TrustedRunner} starts the installation's own packages as plain processes.
 *
 * <p>Two runners wrap those to save start-up time, and fall back to them for any run that they cannot do faithfully. A
 * {@code SharedSandbox} keeps one sandbox for all the cases of a student's program. A {@code ResidentRunner} keeps a
 * JVM for a revision's own Java programs.
 */
package dev.umpire.run.sandbox;
