/** A leaderboard in memory, and what each viewer may see of it. */
package dev.umpire.standings.board;
