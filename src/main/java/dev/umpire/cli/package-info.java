/**
 * The {@code umpire} command, a plain picocli program. Only {@code serve} goes on to start Quarkus.
 *
 * <p>Loading classes is most of a short command's time. So the launchers start the commands that they list with only
 * this project's jar, picocli, Jackson's core, JSpecify, and Commons IO and Lang. Those commands may share the API's
 * records with the server, but can use no other library. Every command's fields must load without one, for the help.
 * The jars are on the boot class path, where a class has no loader.
 */
package dev.umpire.cli;
