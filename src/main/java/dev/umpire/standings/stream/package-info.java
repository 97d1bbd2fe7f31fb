/** Sends boards to browsers as server-sent events. */
package dev.umpire.standings.stream;
