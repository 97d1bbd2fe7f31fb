/**
 * Decides which account a person gets when the campus or an LMS vouches for them for the first time.
 *
 * <p>A login or an email that an issuer vouches for is proof. The same words in a roster only say whom the staff meant,
 * and in a username they say nothing. So {@code Claims} gives a newcomer an account that a roster made for them, or one for
 * which another issuer has vouched with the same key, and never one that somebody registered. {@code SeatMoves} gathers
 * a person's seats when they turn out to have two accounts.
 */
package dev.umpire.course.claim;
