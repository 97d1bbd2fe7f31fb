/**
 * Turns the form for a simple problem into an ordinary package, which is then uploaded and checked like any other. The
 * {@code SimpleProblem} is stored with the revision, so that the form can be edited again.
 */
package dev.umpire.problem.form;
