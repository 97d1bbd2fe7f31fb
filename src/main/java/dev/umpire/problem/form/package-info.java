/** Turns the form for a simple problem into an ordinary package. */
package dev.umpire.problem.form;
