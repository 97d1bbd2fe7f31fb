/** Reads a package's example solutions and the verdicts that it expects of them. */
package dev.umpire.problemformat.solution;
