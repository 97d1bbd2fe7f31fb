/**
 * Writes a package that other judges take, in the format 2025-09 or the legacy one.
 *
 * <p>{@link dev.umpire.convert.icpc.IcpcExport} starts from a package that has passed its check. Each part becomes a test
 * group, with the cases that programs are judged on. What only Umpire can do is replaced by a program: a description by
 * {@code PythonValidator}'s translation of it, and a named or testlib checker by an output validator. The fixed pieces of
 * those programs are the resources under {@code /export}. What the chosen format cannot say is refused, since the other
 * judge's verdicts would differ.
 */
package dev.umpire.convert.icpc;
