/**
 * A leaderboard in memory, and what each viewer may see of it.
 *
 * <p>{@code BoardSource} loads a {@code Board}: its {@code Setup}, a {@code Person} for each participant, and their
 * results. The board ranks them in one {@code RankTable} for staff and one for everybody else. Each table has a
 * {@code ChangeLog}, from which streams learn which rows changed. All reads go through a {@code BoardView}, and
 * {@code RowJson} caches each row's JSON.
 */
package dev.umpire.standings.board;
