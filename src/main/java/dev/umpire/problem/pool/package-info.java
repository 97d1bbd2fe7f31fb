/** The pools of cases that have been made and not yet given out. */
package dev.umpire.problem.pool;
