/** Makes and stores a revision's drills. */
package dev.umpire.problem.drill;
