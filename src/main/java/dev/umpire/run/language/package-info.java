/**
 * A {@code Language} is read from a description: a bundled one in {@code resources/languages}, or an admin's. {@code
 * EntryPoint} picks the file at which a program starts, and {@code Commands} fills in the description's commands for
 * that program. What data cannot say is in {@code family}.
 */
package dev.umpire.run.language;
