/** The commands for people who operate a server. */
package dev.umpire.cli.admin;
