/**
 * Problems, their owners, and who may see which revision.
 *
 * <p>{@link dev.umpire.problem.Problems} gives each caller the revision that they may see, as an {@link
 * dev.umpire.problem.Outline}, which never changes and is cached. For a hidden problem it asks contests, through {@link
 * dev.umpire.problem.ProblemAccess}.
 *
 * <p>A package arrives through {@code upload} or {@code form}, and is checked and published in {@code revision}. Its
 * programs then make the cases in {@code pool} and the drills in {@code drill}. {@code catalog} lists and searches
 * problems, and {@code removal} deletes and archives them.
 */
package dev.umpire.problem;
