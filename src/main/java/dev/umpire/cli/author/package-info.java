/** The commands for people who set problems. */
package dev.umpire.cli.author;
