/**
 * The {@code umpire} command. {@link dev.umpire.cli.Umpire} is a plain picocli program: only {@code serve} goes on to
 * start PostgreSQL and Quarkus, so every other command starts quickly and needs neither.
 *
 * <p>The commands that work on a server do so through a {@code Remote}, over the public API. Results go to standard
 * output; progress and complaints go to standard error.
 */
package dev.umpire.cli;
