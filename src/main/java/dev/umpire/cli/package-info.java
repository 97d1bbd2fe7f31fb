/**
 * The {@code umpire} command. {@link dev.umpire.cli.Umpire} is a plain picocli program: only {@code serve} goes on to
 * start PostgreSQL and Quarkus, so every other command starts quickly and needs neither.
 *
 * <p>The commands that work on a server do so through a {@code Remote}, over the public API. Results go to standard
 * output; progress and complaints go to standard error. Whatever a server or a package wrote passes {@code
 * Terminal.safe} first.
 *
 * <p>{@code Solve} joins a {@code RemoteAttempt}, whose calls are all safe to repeat, to the student's {@code Program},
 * which knows no server. It submits only after a {@code Run} without a fault.
 *
 * <p>Loading classes is most of a short command's time. So the launchers start the commands that they list with this
 * project's jar, picocli, Jackson's core, JSpecify, and Commons IO and Lang alone. Those commands may share the API's
 * records with the server, but can use no other library; and every command's fields must load without one, for the help.
 * They are on the boot class path, where a class has no loader.
 */
package dev.umpire.cli;
