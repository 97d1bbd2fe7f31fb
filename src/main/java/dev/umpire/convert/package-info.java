/**
 * Converts packages from and to other judges, in plain Java: {@code polygon} reads a Polygon export, and {@code icpc}
 * writes a package that needs nothing of Umpire's.
 *
 * <p>Both write through a {@link dev.umpire.convert.PackageWriter} into a scratch folder, so a conversion that fails
 * leaves nothing behind. {@link dev.umpire.convert.Scripts} gives a program the exit codes of the package format.
 */
package dev.umpire.convert;
