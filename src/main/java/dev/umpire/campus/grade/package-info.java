/**
 * Sends grades to the LMS, by the Assignment and Grade Services.
 *
 * <p>What is stored is a state, and not a list of events: for each student and column, what the LMS should hold and whether
 * it is still to be sent. So ten quick changes are one call, an old grade never follows a new one, and a restart loses
 * nothing, since the first look after it compares every grade.
 *
 * <p>{@code LmsWatcher} follows the change feed and the clock, has {@code WantedScores} update that state, and queues the
 * work that is due. {@code ScoreSender} does it, for one LMS at a time. {@code Columns} ties contests to the LMS's
 * columns, and {@code Deliveries} shows staff how it all stands.
 */
package dev.umpire.campus.grade;
