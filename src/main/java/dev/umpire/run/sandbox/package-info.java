/**
 * A {@code Runner} decides what a run can reach. The {@code Sandbox} uses bubblewrap. Where that is missing, the {@code
 * TrustedRunner} starts the installation's own packages as plain processes.
 *
 * <p>A {@code SharedSandbox} saves start-up time by keeping one sandbox for many runs of one program. It falls back to a
 * sandbox of its own for any run that it cannot do faithfully. A student's program has one for all its cases, and the
 * output validator has another for that student. A {@code SandboxPool} keeps them for a package's other programs.
 */
package dev.umpire.run.sandbox;
