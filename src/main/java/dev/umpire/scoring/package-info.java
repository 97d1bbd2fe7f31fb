/**
 * Ranking rules as plain functions from results to rows. Nothing here knows of a database, so a board can always be
 * rebuilt from the judgements, and the rules are tested with {@code new}.
 */
package dev.umpire.scoring;
