/**
 * What sets single students apart: extensions, accommodations, excusals and their sittings, read as the plain
 * {@link dev.umpire.scoring.time.Terms} that every deadline is computed from.
 */
package dev.umpire.contest.terms;
