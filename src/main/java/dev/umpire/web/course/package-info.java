/**
 * The pages of courses and contests, for their students and their staff.
 *
 * <p>Staff type times in the zone of the course or contest, which stands beside each field. Everything else is shown in
 * the viewer's zone.
 */
package dev.umpire.web.course;
