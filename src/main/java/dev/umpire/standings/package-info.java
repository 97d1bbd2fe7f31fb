/**
 * Leaderboards and grades. None is stored. A node computes a board from the judgements, by the rules in
 * {@code scoring}, when it is first requested, and then keeps it current in memory.
 *
 * <p>{@code board} holds a board's results and two tables. Staff see the live table. Everybody else sees one that was
 * computed without the frozen verdicts. Pages, ETags, histories, the events in {@code stream} and the Contest API in
 * {@code icpc} all read a table through a {@link dev.umpire.standings.board.BoardView}, so the freeze is enforced in
 * one place. {@code gradebook} applies the same rules to its own read of the database.
 *
 * <p>{@code sync} keeps boards current in two ways. A verdict from this node is passed to the boards before the student
 * gets the response. The {@code ChangeWatcher} finds all changes in the database, including those verdicts. Applying a
 * change twice or out of order gives the same board. A {@code LiveBoard} applies updates one at a time, and lets a
 * reader wait for the earlier ones without holding a thread.
 *
 * <p>A table's state is identified by a hash of what it shows. The hash is the same on every node, so a client can
 * resume on any node.
 */
package dev.umpire.standings;
