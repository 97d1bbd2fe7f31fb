/**
 * Results go to standard output, and progress and errors to standard error. Whatever a server or a package wrote passes
 * through {@code Terminal.safe} first.
 */
package dev.umpire.cli.terminal;
