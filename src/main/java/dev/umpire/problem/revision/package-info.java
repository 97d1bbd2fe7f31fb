/** Revisions: storing a package, checking it and publishing it. */
package dev.umpire.problem.revision;
