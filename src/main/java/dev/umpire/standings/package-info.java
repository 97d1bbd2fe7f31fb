/**
 * Leaderboards. None is stored: each is derived from the judgements by the rules in {@code scoring}, on the node that is
 * asked for it, and then kept current in memory.
 *
 * <p>A {@link dev.umpire.standings.board.Board} holds every result in its scope and two {@code RankTable}s: the live one for
 * staff, and the one for all others, which is computed from results whose frozen verdicts have been withheld. Pages,
 * tags, events, histories and the Contest API all read one table through a {@link dev.umpire.standings.board.BoardView}, so
 * there is no second place where the freeze must be remembered.
 *
 * <p>News reaches a board in two ways. A verdict of this node is handed over before its student is told. All else, and
 * those verdicts again, is found by the {@code ChangeWatcher}. Taking in the same news twice, or in another order,
 * gives the same board. A {@code LiveBoard} applies updates one at a time, and lets a reader wait for those ahead of it
 * without holding a thread.
 *
 * <p>A table's state has a name, which is a hash of what it shows. It is the same on every node, so a client can
 * reconnect to any and say where it stands.
 */
package dev.umpire.standings;
