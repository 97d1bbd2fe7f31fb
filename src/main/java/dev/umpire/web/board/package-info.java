/**
 * The leaderboards as pages.
 *
 * <p>A page follows {@code BoardChanges}, a stream that sends nothing but a tag of what that page would show now. When
 * the tag is not the one that it has, it asks for its table again. So the one thread that serves all streams renders
 * nothing, and a change costs only the viewers who would see it.
 */
package dev.umpire.web.board;
