/**
 * Reads problem packages: the ICPC format of 2025-09, with {@code umpire.yaml} beside {@code problem.yaml}.
 *
 * <p>{@link dev.umpire.problemformat.PackageReader} turns a folder into a {@link
 * dev.umpire.problemformat.ProblemPackage}. It runs nothing, and it goes on after a mistake, so that an author sees
 * every {@link dev.umpire.problemformat.Finding} at once. {@link dev.umpire.problemformat.PackageArchive} moves a
 * package between a folder and the zip in which a revision is stored.
 */
package dev.umpire.problemformat;
