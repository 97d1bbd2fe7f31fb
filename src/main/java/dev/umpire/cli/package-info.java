/**
 * The {@code umpire} command. {@link dev.umpire.cli.Umpire} is a plain picocli program: only {@code serve} goes on to
 * start PostgreSQL and Quarkus, so every other command starts quickly and needs neither.
 */
package dev.umpire.cli;
