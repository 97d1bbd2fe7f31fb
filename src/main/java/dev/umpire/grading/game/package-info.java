/**
 * The mode {@code play}: a game against a package's interactive validator, with one request for each move.
 *
 * <p>The stored moves are a game's whole state. {@link dev.umpire.grading.game.Games} gets the validator's reply to a
 * move, stores both under the attempt's lock, and only then responds. The validator's process is only a cache, kept by
 * {@code ValidatorCache}. A node whose process is missing or behind starts a new one and replays the moves to it.
 */
package dev.umpire.grading.game;
