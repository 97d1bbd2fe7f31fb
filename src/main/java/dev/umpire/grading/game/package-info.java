/**
 * The mode {@code play}: a game against a package's interactive validator, one request for each move.
 *
 * <p>A game is its stored moves. {@link dev.umpire.grading.game.Games} has the validator reply to a move, stores both
 * under the attempt's lock, and only then tells the reply. The validator's process is a cache ({@code Tables}): a node
 * that has none for the game, or one that is behind, starts another and replays the moves to it.
 */
package dev.umpire.grading.game;
