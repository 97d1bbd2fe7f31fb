/**
 * The cases on which programs are judged, beyond those that a package stores, and its generated samples.
 *
 * <p>{@link dev.umpire.judge.cases.SecretCases} says which cases each part has, and from which seeds. {@link
 * dev.umpire.judge.cases.DrillCases} turns the drills that students get into cases, so that no program passes what a drill
 * refutes. {@link dev.umpire.judge.cases.JudgedCases} puts them together with the stored ones, for the server and for a
 * check alike.
 */
package dev.umpire.judge.cases;
