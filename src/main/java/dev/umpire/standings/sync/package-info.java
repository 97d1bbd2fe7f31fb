/** Keeps the boards in memory up to date with the database. */
package dev.umpire.standings.sync;
