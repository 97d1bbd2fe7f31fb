/** An account's alias, and its holder's choice of the courses that may show it. */
package dev.umpire.course.alias;
