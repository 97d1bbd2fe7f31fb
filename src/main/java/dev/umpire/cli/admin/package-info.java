/**
 * The operator's commands: {@code serve}, {@code backup}, {@code restore} and {@code doctor}. They read the server's
 * own settings, and use the data folder and the database directly.
 */
package dev.umpire.cli.admin;
