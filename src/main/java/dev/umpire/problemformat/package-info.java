/**
 * Reads problem packages: the ICPC format in its legacy, 2023-07-draft and 2025-09 versions, DOMjudge's extras, and
 * {@code umpire.yaml}.
 *
 * <p>A package arrives as a {@link dev.umpire.problemformat.archive.PackageFolder} or a {@link
 * dev.umpire.problemformat.archive.PackageZip}, and either is first copied to a folder of our own, without litter or links.
 * {@link dev.umpire.problemformat.PackageReader} turns that into a {@link dev.umpire.problemformat.ProblemPackage}, in
 * which the versions no longer differ. It runs nothing, and it goes on after a mistake, so that an author sees every
 * {@link dev.umpire.problemformat.Finding} at once.
 *
 * <p>Real packages bend the format. Only what would make a verdict wrong is an error; the rest is a warning.
 */
package dev.umpire.problemformat;
