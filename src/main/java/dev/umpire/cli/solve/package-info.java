/** The commands for students. */
package dev.umpire.cli.solve;
