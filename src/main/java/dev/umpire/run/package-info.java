/**
 * Builds and runs programs, in plain Java. {@code build} turns a source into a {@code Program}, as its {@code language}
 * says. A runner from {@code sandbox} starts a {@code Run} of it, and {@code process} enforces the {@code Limits} and
 * reports the {@code Ending}. Compilers are run in the same way as any other program.
 */
package dev.umpire.run;
