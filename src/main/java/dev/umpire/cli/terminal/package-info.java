/** Prints to the terminal and reads from it. */
package dev.umpire.cli.terminal;
