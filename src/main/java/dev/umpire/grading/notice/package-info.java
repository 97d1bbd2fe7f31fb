/** Tells people of changes that they did not make themselves. */
package dev.umpire.grading.notice;
