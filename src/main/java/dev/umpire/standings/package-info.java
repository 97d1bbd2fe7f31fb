/**
 * The leaderboard. It is never stored: {@link dev.umpire.standings.Leaderboard} derives it from the current judgements
 * by the rules in {@code scoring}, and keeps the result until something changes.
 */
package dev.umpire.standings;
