/**
 * The links that staff hand out. A join link enrols whoever follows it. A password link gives its holder an account, so
 * {@code StudentLinks} is strict about who gets one, and {@code AccountOrigins} revokes it when the account gains a seat.
 */
package dev.umpire.course.link;
