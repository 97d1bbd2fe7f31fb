/**
 * The read side of the ICPC Contest API, version 2026-01, for resolvers and overlays.
 *
 * <p>It is a translation of a contest's {@link dev.umpire.standings.board.BoardView}, so a caller learns from it exactly what
 * that board may show them. {@code Clics} has the objects as the specification names them, {@code ContestObjects} and
 * {@code TeamObjects} make them, and {@code EventFeed} sends the difference between what it made last and what it would
 * make now.
 */
package dev.umpire.standings.icpc;
