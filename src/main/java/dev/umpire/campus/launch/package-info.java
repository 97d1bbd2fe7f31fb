/**
 * Takes people in from an LMS.
 *
 * <p>{@code Launches} sends the browser to the LMS, and accepts the signed message that it brings back. {@code Arrivals}
 * gives the person an account and a seat. Neither sets a session, since the LMS's post comes from another site, often in a
 * frame, and so has none of our cookies.
 *
 * <p>The session comes in a further request, which shows a {@code Ticket}. In a tab, the ticket's secret is a cookie that was
 * set when the launch began, so nobody can finish their own launch in another person's browser. In a frame it is a hidden
 * field of our page, whose button opens a tab. Making a course and choosing assignments go by the ticket alone, so they
 * work in the frame without any cookie.
 */
package dev.umpire.campus.launch;
