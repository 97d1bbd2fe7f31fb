/**
 * The list of problems, and its search. {@code Catalog} leaves out the archived problems. It withholds tags and
 * difficulties, which can give a solution away, from the students of the {@code RunningContests}. The search sees only
 * what the caller is shown, so it cannot be used to guess them.
 */
package dev.umpire.problem.catalog;
