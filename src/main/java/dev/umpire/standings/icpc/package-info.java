/**
 * The read side of the ICPC Contest API, version 2026-01, for resolvers and overlays.
 *
 * <p>It translates a contest's {@link dev.umpire.standings.board.BoardView}, so callers learn only what that board may
 * show them. {@code Clics} declares the specification's objects, and {@code ContestObjects} and {@code TeamObjects}
 * build them. {@code EventFeed} sends the difference between the objects that it sent last and the current ones.
 */
package dev.umpire.standings.icpc;
