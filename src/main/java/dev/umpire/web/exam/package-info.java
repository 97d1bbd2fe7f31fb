/** The pages of a sitting: starting and handing in, the clock that follows the room, and the room itself. */
package dev.umpire.web.exam;
